// The build that makes a single file inlines one worker from each module, so this one has its own.

export { default as RockWorker } from '../scenery/rock-worker.ts?worker';
