// Added to the built game's page, to play it where there is no driver. It flies a little, has the
// game fly each golden link again and save the recording, and posts what it saw.

const report = { errors: [], hashes: {} };
let savedFile = null;

async function until(find) {
  for (;;) {
    const found = find();
    if (found) return found;
    if (report.errors.length > 0) throw new Error(`Gave up waiting for ${find}`);
    await new Promise((later) => setTimeout(later, 20));
  }
}

const named = (label) =>
  [...document.querySelectorAll('.button')].find((each) => each.textContent.startsWith(label));
const key = (type, code) =>
  document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
const reading = () => window.apollo11.telemetry();

/** Read as the picture for sharing reads it. */
function inkOn(canvas) {
  const pen = document.createElement('canvas').getContext('2d');
  pen.drawImage(canvas, 0, 0, 300, 150);
  return pen.getImageData(0, 0, 300, 150).data.reduce((sum, byte) => sum + byte);
}

async function fly() {
  (await until(() => named('Classic'))).click();
  const start = await until(reading);
  key('keydown', 'ArrowUp');
  key('keydown', 'ArrowRight');
  const { status, angle, fuel, vx } = await until(() => reading().tick >= 45 && reading());
  const canvas = document.querySelector('[data-layer=flight]');
  const first = await until(() => inkOn(canvas));
  return {
    status,
    leansRight: angle > 0,
    pushesRight: vx > start.vx,
    burns: fuel < start.fuel,
    draws: await until(() => inkOn(canvas) !== first),
    hasScenery: await until(() => document.querySelector('[data-layer=ground]').width > 300),
  };
}

async function hashOf(link) {
  const stale = named('Save file');
  location.hash = `#/replay/${link}`;
  (await until(() => named('Save file') !== stale && named('Save file'))).click();
  // Pausing the replay leaves the machine to the next one.
  key('keydown', 'KeyP');
  return JSON.parse(await savedFile.text()).result.hash;
}

addEventListener('error', (event) => report.errors.push(event.message));
addEventListener('unhandledrejection', (event) => report.errors.push(String(event.reason)));
addEventListener('securitypolicyviolation', (event) => report.errors.push(event.violatedDirective));
// The saved file is wanted here, not on the disk.
URL.createObjectURL = (file) => {
  savedFile = file;
  return '#';
};
HTMLAnchorElement.prototype.click = function () {
  if (!this.download) location.assign(this.href);
};

try {
  report.flight = await fly();
  const engine = await import(new URL('ace.js', location.href).href);
  Object.assign(report, { ace: engine.hashes, setups: engine.setups, verified: engine.verified });
  const golden = await (await fetch('golden.json')).json();
  for (const { name, link } of golden) report.hashes[name] = await hashOf(link);
} catch (error) {
  report.errors.push(String(error));
}
await fetch('report', { method: 'POST', body: JSON.stringify(report) });
