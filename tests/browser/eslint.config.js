import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {languageOptions: {globals: globals.browser}},
  {files: ['**/*worker.js'], languageOptions: {globals: {...globals.serviceworker, createModule: 'readonly'}}},
  {files: ['**/main.js'], languageOptions: {globals: {instantiate: 'readonly'}}}, // From worker.js.
  // The tests hand functions to the page, where this is defined.
  {files: ['tests/**'], languageOptions: {globals: {...globals.node, twolayergo: 'readonly'}}},
];
