// English gives the shape that every language must meet, so a missing string does not compile.

import type * as english from './languages/en.ts';

export type Core = typeof english.core;
export type More = typeof english.more;
