import type { Engine } from '../../../../methods/mistake/data-set';
import { overview, topics } from './overview.svelte';

/** Only those that this device can run. */
export function engineChoices(): [Engine, string][] {
  const name = overview.value?.model?.name;
  if (!name) return [['rules', 'The rules']];
  return [
    ['rules', 'The rules'],
    ['model', name],
    ['both', `The rules, then ${name}`],
  ];
}

export function topicChoices(): [string, string][] {
  return [['', 'Every topic'], ...topics().map((topic): [string, string] => [topic, topic])];
}
