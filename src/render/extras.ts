// What the first picture can do without. `lazy.ts` downloads it.

export { drawLoads } from './craft/loads.ts';
export { chooseEnding } from './endings/choose.ts';
