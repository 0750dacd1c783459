import type { Assignment } from './assignment.js';
import type { Files } from './files.js';

/** The checker and the student's own editor use the same options, so they show the same errors. */
export const COMPILER_OPTIONS = {
  strict: true,
  target: 'es2022',
  lib: ['es2023'],
  types: [],
  module: 'esnext',
  moduleResolution: 'bundler',
  moduleDetection: 'force',
  allowImportingTsExtensions: true,
  noEmit: true,
};

/** The browser's standard types also declare `console`, but their globals, such as `location`, would hide mistakes. */
export const CONSOLE_TYPES = `// This file tells your editor about console.log. You don't need to change it.
declare const console: Record<'log' | 'info' | 'warn' | 'error', (...values: unknown[]) => void>;
`;

/** Returns every file of a new student's folder. */
export function starterFolder({ specification, starter }: Assignment): Files {
  return {
    'README.md': specification,
    ...starter,
    'console.d.ts': CONSOLE_TYPES,
    'tsconfig.json': `${JSON.stringify({ compilerOptions: COMPILER_OPTIONS }, null, 2)}\n`,
  };
}
