// What may be asked of a pilot. The autopilot reads it once, and Eagle's computer all through a flight.

export interface Wishes {
  /** Where to land. If only a pad will do, the autopilot takes the pad nearest to this. */
  aimX?: number;
}
