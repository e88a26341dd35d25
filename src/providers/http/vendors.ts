import type { HttpType } from '../../domain/manifest.js';
import type { Setup } from './setup.js';
import type { Vendor } from './vendor.js';

export const VENDORS: Record<HttpType, () => Promise<{ connect: (setup: Setup) => Vendor }>> = {
  anthropic: () => import('./vendors/anthropic.js'),
  openai: () => import('./vendors/openai.js'),
  gemini: () => import('./vendors/gemini.js'),
  'openai-compatible': () => import('./vendors/openai-compatible.js'),
  bedrock: () => import('./vendors/bedrock.js'),
  vertex: () => import('./vendors/vertex.js'),
  azure: () => import('./vendors/azure.js'),
};
