// What each bundler builds with the alias. check.js talks to it.
import * as apps from './apps.js';

globalThis.aliased = apps;
