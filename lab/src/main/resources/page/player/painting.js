// Unpacks and draws what a part painted. LayerCanvas.java packs it, and explains how.
const [LINE, JOINED_LINE, CIRCLE, TEXT] = [0, 1, 2, 3];
const FIELDS = 5;
const LARGE_ERROR = 255;
const STEPS_A_PIXEL = 2;
const MAX_MOVED_TEXTS = 40;

class Reader {
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
    this.decoder = new TextDecoder();
  }

  number() {
    let zigzag = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      const byte = this.bytes[this.at++];
      zigzag |= (byte & 0x7f) << shift;
      more = byte >= 0x80;
    }
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }

  text() {
    const length = this.number();
    this.at += length;
    return this.decoder.decode(this.bytes.subarray(this.at - length, this.at));
  }

  addError(change) {
    const code = this.bytes[this.at++];
    if (code === LARGE_ERROR) {
      for (let field = 0; field < FIELDS; field++) change[field] += this.number();
    } else {
      change[1] += Math.floor(code / 45) - 2;
      change[2] += (Math.floor(code / 9) % 5) - 2;
      change[3] += (Math.floor(code / 3) % 3) - 1;
      change[4] += (code % 3) - 1;
    }
  }
}

/** A map from each turn to its frame: five numbers for each shape, and the texts in order. */
export function unpackPainting(bytes) {
  const reader = new Reader(bytes);
  const frames = new Map();
  let earlier = new Int32Array();
  while (reader.at < bytes.length) {
    const turn = reader.number();
    const fields = new Int32Array(reader.number() * FIELDS);
    const change = new Int32Array(FIELDS);
    const texts = [];
    fields.set(earlier.subarray(0, fields.length));
    for (let start = 0; start < fields.length; start += FIELDS) {
      reader.addError(change);
      for (let field = 0; field < FIELDS; field++) fields[start + field] += change[field];
      if ((fields[start] & 3) === TEXT) texts.push(reader.text());
    }
    frames.set(turn, { fields, texts });
    earlier = fields;
  }
  return frames;
}

/** Text keeps its size on a field that is drawn smaller, so there it is moved clear of the other `labels`. */
export function drawPainting(pen, { fields, texts }, labels) {
  let end;
  let nextText = 0;
  for (let start = 0; start < fields.length; start += FIELDS) {
    const kind = fields[start] & 3;
    const colour = `#${(fields[start] >> 2).toString(16).padStart(6, '0')}`;
    const [x, y, dx, dy] = [1, 2, 3, 4].map((field) => fields[start + field] / STEPS_A_PIXEL);
    if (kind === LINE || kind === JOINED_LINE) {
      const from = kind === LINE ? { x, y } : end;
      end = { x: x + dx, y: y + dy };
      pen.line([from, end], { colour });
    } else if (kind === CIRCLE) {
      pen.circle({ x, y }, dx, { colour });
    } else {
      const isMoved = pen.pixel > 1 && labels.length < MAX_MOVED_TEXTS;
      pen.text({ x, y }, texts[nextText++], { colour, labels: isMoved && labels });
    }
  }
}
