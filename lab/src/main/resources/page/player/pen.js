import { FONT, GROUND } from 'page/player/palette.js';

/**
 * Draws on a canvas in the battlefield's coordinates, with y upwards. Widths and text sizes are in screen pixels, so
 * they stay readable on a small screen or a large field.
 */
export class Pen {
  constructor(canvas, width, height) {
    const ratio = window.devicePixelRatio;
    const size = { width: Math.round(canvas.clientWidth * ratio), height: Math.round(canvas.clientHeight * ratio) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    this.width = width;
    this.height = height;
    /** The size of a screen pixel. */
    this.pixel = width / Math.max(1, canvas.clientWidth);
    this.context = canvas.getContext('2d');
    this.context.setTransform(size.width / width, 0, 0, -size.height / height, 0, size.height);
    this.context.clearRect(0, 0, width, height);
  }

  #finish({ colour, fill = false, alpha = 1, width = 1 }) {
    Object.assign(this.context, { globalAlpha: alpha, lineWidth: width * this.pixel, lineJoin: 'round' });
    this.context[fill ? 'fillStyle' : 'strokeStyle'] = colour;
    this.context[fill ? 'fill' : 'stroke']();
  }

  line(points, style) {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
    this.#finish(style);
  }

  circle(centre, radius, style) {
    this.arc(centre, radius, 0, Math.PI, style);
  }

  /** The part of a circle within `spread` of an angle of Robocode's. */
  arc({ x, y }, radius, angle, spread, style) {
    this.context.beginPath();
    this.context.arc(x, y, Math.max(0, radius), Math.PI / 2 - angle - spread, Math.PI / 2 - angle + spread);
    this.#finish(style);
  }

  /** Moves a box up or down, towards the middle of the canvas, until it is clear of the others, and adds it to them. */
  #place(box, labels) {
    const direction = box.y > this.height / 2 ? -1 : 1;
    const overlaps = (other) =>
      box.x < other.x + other.width &&
      other.x < box.x + box.width &&
      box.y < other.y + other.height &&
      other.y < box.y + box.height;
    for (let other = labels.find(overlaps); other; other = labels.find(overlaps)) {
      box.y = other.y + (direction > 0 ? other.height : -box.height) + direction * this.pixel;
    }
    labels.push(box);
  }

  /**
   * Its baseline starts at the point. Centred text is kept on the canvas.
   *
   * @param labels the boxes of the texts that this one must not cover
   */
  text({ x, y }, text, { colour, alpha = 1, size = 11, weight = 500, centred = false, labels }) {
    const { context, pixel } = this;
    context.save();
    Object.assign(context, { font: `${weight} ${size}px ${FONT}`, globalAlpha: alpha, lineWidth: 3 });
    Object.assign(context, { fillStyle: colour, strokeStyle: GROUND });
    const length = context.measureText(text).width * pixel;
    const left = centred ? Math.max(2, Math.min(this.width - length - 2, x - length / 2)) : x;
    const box = { x: left, y, width: length, height: size * pixel };
    if (labels) {
      if (y <= this.height) box.y = Math.min(y, this.height - box.height);
      this.#place(box, labels);
    }
    context.translate(left, box.y);
    context.scale(pixel, -pixel);
    context.strokeText(text, 0, 0);
    context.fillText(text, 0, 0);
    context.restore();
  }
}
