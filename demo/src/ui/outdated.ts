import { createContext } from 'preact';

/** Whether the results around a component belong to other settings than those on the screen. */
export const Outdated = createContext(false);
