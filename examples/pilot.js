// A small pilot for Classic: hold a safe height, fly to the pad, and sink onto it.
// Try it with: apollo11 survey classic --pilot examples/pilot.js
// Name a copy pilot.mjs, which Node reads as an ES module in any project.

const CRUISE_SPEED = 4; // m/s
const CRUISE_ALTITUDE = 25; // m
const TOUCHDOWN_SPEED = 1; // m/s

const limit = (value, most) => Math.max(-most, Math.min(most, value));

/** @type {import('apollo11').Pilot} */
export default function pilot({ params, targetX, width }) {
  return ({ x, altitude, vx, vy, angle }) => {
    // The world wraps, so the short way to the pad may cross its edge.
    const toGo = targetX - x - width * Math.round((targetX - x) / width);

    // Distance sets the speed wanted, speed sets the tilt, and tilt sets the turn.
    const wantedVx = limit(0.2 * toGo, CRUISE_SPEED);
    const wantedAngle = limit(20 * (wantedVx - vx), altitude > 5 ? 20 : 5);
    const turn = (wantedAngle - angle) / 20;

    // Stay high until the pad is near. The nearer the ground, the slower the sink.
    const floor = Math.min(CRUISE_ALTITUDE, Math.abs(toGo) - 2);
    const wantedVy = limit(0.15 * (floor - altitude), 3) - TOUCHDOWN_SPEED;
    const throttle = (params.gravity + 2 * (wantedVy - vy)) / params.enginePower;

    return { throttle, turn };
  };
}
