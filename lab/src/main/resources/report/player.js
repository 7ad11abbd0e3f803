'use strict';
function startPlayer({ arena, frames, bullets, shots }) {
  const [canvas, slider, button, clock] = ['field', 'turn', 'play', 'clock'].map(id => document.getElementById(id));
  const pen = canvas.getContext('2d');
  const sideColour = ours => (ours ? '#6db7ff' : '#ff6b5e');
  const along = (from, angle, distance) => ({ x: from.x + distance * Math.sin(angle), y: from.y + distance * Math.cos(angle) });
  let timer = null;

  // The field's y axis points up, the canvas's down.
  function circle({ x, y }, radius, colour, filled) {
    pen.beginPath();
    pen.arc(x, arena.height - y, Math.max(0, radius), 0, 2 * Math.PI);
    pen.fillStyle = pen.strokeStyle = colour;
    filled ? pen.fill() : pen.stroke();
  }

  function drawRobot([x, y, heading, energy], index, gunHeading) {
    const tip = along({ x, y }, index === 0 ? gunHeading : heading, 26);
    pen.fillStyle = pen.strokeStyle = sideColour(index === 0);
    pen.strokeRect(x - 18, arena.height - y - 18, 36, 36);
    pen.beginPath();
    pen.moveTo(x, arena.height - y);
    pen.lineTo(tip.x, arena.height - tip.y);
    pen.stroke();
    pen.fillText(energy.toFixed(1), x - 12, arena.height - y - 24);
  }

  function show() {
    const { time, robots, gunHeading } = frames[slider.value];
    pen.clearRect(0, 0, arena.width, arena.height);
    for (const { shot, speed, end } of bullets.filter(each => each.shot.fireTime < time && time < (each.end ?? Infinity))) {
      const radius = (time - shot.fireTime) * speed;
      const target = robots[shot.owner === 0 ? 1 : 0];
      if (target && radius < Math.hypot(target[0] - shot.x, target[1] - shot.y) + 30) {
        circle(shot, radius, `${sideColour(shot.owner === 0)}44`);
      }
      circle(along(shot, shot.heading, radius), 2 + shot.power / 2, sideColour(shot.owner === 0), true);
    }
    for (const { origin, fireTime, speed, aims } of shots.filter(each => each.fireTime < time && time <= each.end)) {
      aims.forEach((aim, gun) => aim !== null
        && circle(along(origin, aim, (time - fireTime) * speed), 5 + gun / 2, palette[gun % palette.length]));
    }
    robots.forEach((robot, index) => drawRobot(robot, index, gunHeading));
    clock.textContent = `turn ${time}`;
  }

  function toggle() {
    timer = timer ? clearInterval(timer) : setInterval(() => {
      slider.value = (slider.valueAsNumber + 1) % frames.length;
      show();
    }, 1000 / 30);
    button.textContent = timer ? 'Pause' : 'Play';
  }

  Object.assign(canvas, { width: arena.width, height: arena.height });
  pen.lineWidth = 1.5;
  slider.max = frames.length - 1;
  slider.value = Math.min(90, frames.length - 1);
  slider.addEventListener('input', show);
  button.addEventListener('click', toggle);
  show();
}

if (report.recording) {
  startPlayer(report.recording);
}
