import { afterAll } from '@jest/globals';
import { keepWarm } from './warm.js';

afterAll(keepWarm());
