// A player who flies by sight alone: the instruments' text, and the lines that are drawn within the
// screen. It knows nothing of the mission, and acts a quarter of a second after it looks.

import { thumbs } from './hands.ts';

/** Runs in the page, before the game. It notes what each frame draws, in CSS pixels. */
export function watchCanvas() {
  const pen = CanvasRenderingContext2D.prototype;
  let lines = [];
  let ellipse = null;
  function watch(name, note) {
    const draw = pen[name];
    pen[name] = function (...given) {
      if (this.canvas.dataset?.layer === 'flight') note(this, window.picture, ...given);
      return draw.apply(this, given);
    };
  }
  watch('clearRect', () => (window.picture = { strokes: [], labels: [] }));
  watch('beginPath', () => ([lines, ellipse] = [[[]], null]));
  watch('moveTo', (_pen, _picture, x, y) => lines.push([{ x, y }]));
  watch('lineTo', (_pen, _picture, x, y) => lines.at(-1)?.push({ x, y }));
  watch('ellipse', (_pen, _picture, x, y) => (ellipse = { x, y }));
  watch('fillText', (_pen, picture, text) => picture.labels.push(text));
  watch('stroke', ({ strokeStyle, globalAlpha, lineWidth }, picture, path) => {
    if (!path && globalAlpha > 0.9)
      picture.strokes.push({ strokeStyle, lineWidth, lines, ellipse });
  });
  // The craft's legs are the one thing that is squashed upright, and so give its place and size.
  watch('scale', (context, picture, x) => {
    const { a, b, e, f } = context.getTransform();
    const ratio = context.canvas.width / innerWidth;
    if (x === 1) picture.craft = { x: e / ratio, y: f / ratio, scale: Math.hypot(a, b) / ratio };
  });
}

/** Runs in the page. It lets time pass, and then gives places in metres from the craft, with y up. */
function look(frames) {
  window.showFrames(frames, 12);
  const [GREEN, RIM] = ['#8fe8a6', '#f4efe2'];
  const { craft, strokes, labels } = window.picture;
  const text = (selector) => document.querySelector(selector).textContent;
  if (!craft || document.querySelector('.result')) return null;
  const isOnScreen = ({ x, y }) => x >= 0 && x <= innerWidth && y >= 0 && y <= innerHeight;
  const metres = ({ x, y }) => ({ x: (x - craft.x) / craft.scale, y: (craft.y - y) / craft.scale });

  const green = strokes.filter(({ strokeStyle }) => strokeStyle === GREEN);
  const hoop = green.findLast(({ ellipse }) => ellipse && isOnScreen(ellipse))?.ellipse;
  const [, left, right] = green.find(({ lines }) => lines[0].length === 4)?.lines[0] ?? [];
  const pad = left && { x: (left.x + right.x) / 2, y: left.y };
  const dart = strokes.find(({ lineWidth, lines }) => lineWidth === 3 && lines[0].length === 5);
  const [, name, far] = labels.map((each) => /^(\D*)(\d+)\sm$/.exec(each)).find(Boolean) ?? [];
  let goal = null;
  if (dart && far) {
    const [tip, , notch] = dart.lines[0];
    const share = Number(far) / Math.hypot(tip.x - notch.x, tip.y - notch.y);
    const isHoop = name.startsWith('Hoop');
    goal = { x: share * (tip.x - notch.x), y: share * (notch.y - tip.y), isHoop };
  } else if (hoop) goal = { ...metres(hoop), isHoop: true };
  else if (pad && isOnScreen(pad)) goal = { ...metres(pad), isHoop: false };

  const edges = strokes
    .filter(({ strokeStyle }) => strokeStyle === RIM)
    .flatMap(({ lines }) => lines.flatMap((line) => line.slice(1).map((to, at) => [line[at], to])))
    .filter((ends) => ends.some(isOnScreen))
    .map((ends) => ends.map(metres));
  const dials = [...document.querySelectorAll('#flight .readouts > div')].map((cell) => [
    cell.querySelector('dt').textContent.split(' ')[0],
    parseFloat(cell.querySelector('dd').textContent.replace(/[↓←]/, '-').replace(/[↑→]/, '')),
  ]);
  const [, down] = document.querySelector('.lever .mark').style.translate.split(' ');
  return {
    goal,
    edges,
    dials: Object.fromEntries(dials),
    hover: 1 - parseFloat(down) / 100,
    says: text('.prompt'),
    race: text('.race'),
  };
}

const clamp = (value, most) => Math.max(-most, Math.min(most, value));
/** Metres: from the craft's base to its middle, and what it keeps under its feet and over them. */
const [MIDDLE, UNDER, OVER] = [2.3, 5, 9];

/** The nearest edges below and above a place. */
function gapAt(edges, x, y) {
  const heights = edges
    .filter(([a, b]) => a.x > x !== b.x > x)
    .map(([a, b]) => a.y + ((b.y - a.y) * (x - a.x)) / (b.x - a.x));
  return {
    floor: Math.max(...heights.filter((each) => each <= y)),
    roof: Math.min(...heights.filter((each) => each > y)),
  };
}

/** It heads for the goal between the floor and the roof that it sees, and slows for a pad. */
function decide({ goal, edges, dials }, vx, pace) {
  const [vy, far] = [dials.SINK, Math.abs(goal.x)];
  const speed = goal.isHoop ? pace : Math.min(pace, Math.sqrt(1.5 * far), far / 7);
  const isOverPad = !goal.isHoop && far < 4 && Math.abs(vx) < 1;
  const seconds = far / Math.max(3, Math.abs(vx));
  const rise = goal.y + (goal.isHoop ? -MIDDLE : UNDER + 4);
  let climb = isOverPad ? goal.y / 7 - 0.7 : rise / Math.max(1.2, 0.8 * seconds);

  let [least, most, middle] = [-Infinity, Infinity, MIDDLE];
  for (let ahead = 0.25; !isOverPad && ahead <= Math.min(3.5, seconds + 1); ahead += 0.25) {
    const { floor, roof } = gapAt(edges, vx * ahead, middle);
    least = Math.max(least, (floor + UNDER) / Math.max(1.5, ahead));
    most = Math.min(most, (roof - OVER) / Math.max(1.5, ahead));
    // Its eye follows the passage.
    middle = Math.min(Math.max(middle, floor + UNDER), roof - UNDER);
  }
  climb = least > most ? (least + most) / 2 : Math.max(least, Math.min(most, climb));
  // A lean does nothing without thrust.
  const isLate = Math.abs(vx) > speed + 2 && vy < 0;
  const lift = Math.max(isLate ? 0.85 : 0.35, 1 + 0.6 * (clamp(climb, 7) - vy));
  const mostLean = Math.min(lift > 1.6 ? 25 : 45, 3 + 8 * (dials.ALT ?? Infinity));
  return { lift, lean: clamp(14 * (Math.sign(goal.x) * speed - vx), mostLean) };
}

/** Flies until the flight ends, and gives all that it saw. `pace` is in metres a second. */
export async function flyBySight(page, pace) {
  const hands = await thumbs(page);
  const looks = [];
  let [side, goal, hasBegun] = [1, null, false];
  let seen = await page.evaluate(look, 0);
  while (seen && looks.length < 1000) {
    looks.push(seen);
    const next = await page.evaluate(look, 3);
    const { SINK, SPEED, DRIFT, TIME } = seen.dials;
    if (DRIFT) side = Math.sign(DRIFT);
    const vx = DRIFT ?? side * Math.sqrt(Math.max(0, SPEED * SPEED - SINK * SINK));
    goal = seen.goal ?? goal;
    const { lift, lean } = decide({ ...seen, goal }, vx, pace);
    // The end of the stick's travel gives more tilt than the rest.
    const tilt = Math.sign(lean) * Math.min(Math.abs(lean) / 1.05, 13 + 0.33 * Math.abs(lean));
    const lever = (seen.hover * lift) / Math.cos((lean * Math.PI) / 180);
    await hands.apply({ tilt, lift: Math.min(0.99, lever) });
    // The clock stops when the flight ends.
    if (hasBegun && next?.dials.TIME === TIME && TIME < 100) break;
    hasBegun = TIME > 0;
    seen = next;
  }
  await hands.release();
  return looks;
}
