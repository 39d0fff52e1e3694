// What a player may ask of an autopilot. It is one object, which the caller may change in flight.

export interface Wishes {
  /** Where to land. If only a pad will do, the autopilot takes the pad nearest to this. */
  aimX?: number;
}
