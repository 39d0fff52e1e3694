// Every version 1 link needs these exact characters. They are only a sample of what headers look
// like, so retuning a mission calls for no change here.

export const DICTIONARY = [
  '{"kind":"level","x":0,"width":100,"blend":100,"height":0},',
  '{"kind":"hill","x":0,"width":100,"height":10},',
  '{"kind":"crater","x":0,"width":100,"depth":10}],"pads":[],"hazards":[{"from":0,"to":100}]},',
  '"mission":"eagle-low-gate","mission":"school-","mission":"apollo-","mission":"daily",',
  '{"assisted":true,"ticks":',
  '{"assisted":false,"ticks":1800,"setup":{"mission":"classic","seed":1,"leg":1,"params":{',
  '"gravity":1.8,"enginePower":2.2,"fuelRate":0.35,"propellantShare":0,"throttleSlew":2.5,',
  '"turnRate":114.59,"maxTilt":30,"maxSink":2.5,"maxDrift":1.2,"maxLandingTilt":10,"maxSlope":5,',
  '"footGap":0.6,"padsRequired":1,"radius":0,"minThrottle":0,"maxPartThrottle":1,"turnInertia":0,',
  '"leftTurnShare":1,"fuelLeak":0,"lowFuel":10,"probeLength":1.71,"lowGate":0},',
  '"terrain":{"seed":1,"width":800,"base":90,"shapes":[',
  '{"kind":"noise","segments":80,"amplitude":2.2},',
  '{"kind":"wave","cycles":2,"amplitude":14,"phase":0},',
  '{"kind":"noise","segments":400,"amplitude":0.15}],',
  '"pads":[{"x":0,"width":23.625,"slope":0,"multiplier":1},',
  '{"x":0,"width":14.175,"slope":0,"multiplier":3}],"hazards":[]},',
  '"start":{"x":0,"altitude":60,"vx":0,"vy":0,"angle":0,"fuel":100,"throttle":0},"targetX":',
].join('');
