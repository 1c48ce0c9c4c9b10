import type { LanguageModel, Message } from '../../ports/language-model';

export interface Run {
  seed?: number;
  signal?: AbortSignal;
  temperature?: number;
  /** A tuned model has learned the format, so it is spared the worked examples. */
  isTuned?: boolean;
  /** Hears the reply so far, as it is written. */
  onReply?: (text: string) => void;
}

/**
 * A text field: at most this many characters, or one of these choices. Text of several lines must
 * have no `maxLength`, since xgrammar, which vLLM uses, then forbids a new line in it.
 */
export type FieldRule = { maxLength?: number } | { enum: string[] };

/** Instructions and worked examples. They never vary, so an engine reads them only once. */
export interface Prompt<Field extends string> {
  instruction: string;
  examples: [task: string, reply: Record<Field, string>][];
}

// Enough for the longest reply that any schema here allows, when it is mostly digits.
const MAX_TOKENS = 400;

/** Asks for one JSON object with these fields. Null when the reply is malformed. */
export async function ask<Field extends string>(
  model: LanguageModel,
  prompt: Prompt<Field>,
  task: string,
  fields: Record<Field, FieldRule>,
  { seed, signal, temperature, isTuned, onReply }: Run,
): Promise<Record<Field, string> | null> {
  const messages = toMessages(isTuned ? { ...prompt, examples: [] } : prompt, task);
  const request = { messages, schema: toSchema(fields), seed, temperature };
  let reply = '';
  for await (const piece of model.generate({ ...request, maxTokens: MAX_TOKENS }, signal)) {
    reply += piece;
    onReply?.(reply);
  }
  return readReply(reply, fields);
}

export function toMessages({ instruction, examples }: Prompt<string>, task: string): Message[] {
  const turns = examples.flatMap(([content, reply]): Message[] => [
    { role: 'user', content },
    { role: 'assistant', content: JSON.stringify(reply) },
  ]);
  return [{ role: 'system', content: instruction }, ...turns, { role: 'user', content: task }];
}

function toSchema(fields: Record<string, FieldRule>): Record<string, unknown> {
  const properties = Object.entries(fields).map(([name, rule]) => [
    name,
    { type: 'string', ...rule },
  ]);
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    required: Object.keys(fields),
    additionalProperties: false,
  };
}

/** Checks the reply again, since some servers ignore the schema. */
function readReply<Field extends string>(reply: string, fields: Record<Field, FieldRule>) {
  const object = parseObject(reply);
  const values = {} as Record<Field, string>;
  for (const [name, rule] of Object.entries(fields) as [Field, FieldRule][]) {
    const value = object?.[name];
    if (typeof value !== 'string' && typeof value !== 'number') return null;
    const text = String(value).trim();
    if (text === '' || ('enum' in rule && !rule.enum.includes(text))) return null;
    values[name] = text;
  }
  return values;
}

// Such servers also wrap the object in a code fence, or think aloud before it.
function parseObject(reply: string): Record<string, unknown> | null {
  const text = reply.replace(/^.*<\/think>/s, '');
  try {
    return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  } catch {
    return null;
  }
}
