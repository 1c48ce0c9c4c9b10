import type { ModelSpec } from '../../domain/model-spec';
import llama31 from './licences/llama-3.1.txt?raw';
import llama32 from './licences/llama-3.2.txt?raw';

const LICENCES = { '3.1': llama31, '3.2': llama32 };

/** The files that Meta's licence requires beside a copy of these weights, by name. */
export function llamaTerms({ id }: ModelSpec): [name: string, text: string][] {
  const found = Object.entries(LICENCES).find(([version]) => id.startsWith(`Llama-${version}-`));
  if (!found) return [];
  const [version, licence] = found;
  const notice = `Llama ${version} is licensed under the Llama ${version} Community License, Copyright © Meta Platforms, Inc. All Rights Reserved.\n`;
  return [
    ['LICENSE', licence],
    ['Notice', notice],
  ];
}
