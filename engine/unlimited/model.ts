/** What cards are compiled into. None of it changes during a game. */
export * from './model/abilities.js';
export * from './model/attributes.js';
export * from './model/catalog.js';
export * from './model/events.js';
export * from './model/programs.js';
