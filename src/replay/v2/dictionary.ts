// What version 2 adds to the text that a link may refer back to. One changed character would break every link.

export const DICTIONARY =
  '"vehicle":{"look":"hopper","span":7,"reach":4.6,"outline":[{"x":-3.5,"y":0},{"x":-1.6,"y":1.1},' +
  '{"x":-0.6,"y":1.1},{"x":0,"y":0},{"x":0.6,"y":1.1},{"x":1.6,"y":1.1},{"x":3.5,"y":0},' +
  '{"x":2.2,"y":2.8},{"x":0,"y":4.6},{"x":-2.2,"y":2.8}]},"goals":[{"kind":"gate","x":0,"altitude":10,' +
  '"size":14},{"kind":"load","pad":1,"mass":0.3},{"kind":"unload","pad":0,"load":0},' +
  '{"kind":"land","pad":1}],"anyOrder":true,"depots":[1],"deadline":';
