import { expect, it } from 'vitest';
import type { GenerationRequest, LanguageModel } from '../../src/ports/language-model';

/** Every engine under test is given a context of this many tokens. */
export const CONTEXT_TOKENS = 512;

export const ask = (content: string, rest: Partial<GenerationRequest> = {}): GenerationRequest => ({
  messages: [
    { role: 'system', content: 'Be brief.' },
    { role: 'user', content },
  ],
  maxTokens: 10,
  ...rest,
});

export async function pieces(reply: AsyncIterable<string>): Promise<string[]> {
  const all = [];
  for await (const piece of reply) all.push(piece);
  return all;
}

const CAPITAL = ask('What is the capital of France?');
const STORY = ask('Tell a long story.', { maxTokens: 400 });

/** What the core may assume of any engine. */
export function languageModelContract(model: () => LanguageModel) {
  const reply = async (request: GenerationRequest, signal?: AbortSignal) =>
    (await pieces(model().generate(request, signal))).join('');

  it('streams its reply in pieces, none of them empty', async () => {
    const all = await pieces(model().generate(CAPITAL));
    expect(all.join('')).toContain('Paris');
    expect(all.length).toBeGreaterThan(1);
    expect(all).not.toContain('');
  });

  it('reads the earlier turns', async () => {
    const messages = [
      { role: 'user', content: 'My cat is called Biscuit.' },
      { role: 'assistant', content: 'Noted.' },
      { role: 'user', content: 'What is my cat called?' },
    ] as const;
    expect(await reply({ messages: [...messages], maxTokens: 12 })).toContain('Biscuit');
  });

  it('stops at the token limit', async () => {
    const words = (await reply({ ...STORY, maxTokens: 3 })).trim().split(/\s+/);
    expect(words.length).toBeLessThanOrEqual(3);
    expect(words[0]).not.toBe('');
  });

  it('follows a schema', async () => {
    const schema = {
      type: 'object',
      properties: { shape: { enum: ['círculo', 'triángulo'] }, round: { type: 'boolean' } },
      required: ['shape', 'round'],
      additionalProperties: false,
    };
    expect(JSON.parse(await reply({ ...CAPITAL, maxTokens: 60, schema }))).toEqual({
      shape: expect.stringMatching(/^(círculo|triángulo)$/),
      round: expect.any(Boolean),
    });
  });

  it('repeats itself with the same seed, and not with another', async () => {
    const sample = (seed: number) => reply({ ...STORY, maxTokens: 8, temperature: 1.5, seed });
    // llama.cpp's sums differ in the last place with how much of the prompt was cached.
    const other = await sample(2);
    const first = await sample(1);
    expect(await sample(1)).toBe(first);
    expect(other).not.toBe(first);
  });

  it('throws the reason of a signal that is already aborted', async () => {
    const reason = new Error('Too late');
    await expect(reply(CAPITAL, AbortSignal.abort(reason))).rejects.toBe(reason);
  });

  it('stops when aborted part-way, and is then ready again', async () => {
    const controller = new AbortController();
    const reason = new Error('Cancelled');
    const stream = model().generate(STORY, controller.signal)[Symbol.asyncIterator]();
    await stream.next();
    controller.abort(reason);
    await expect(stream.next()).rejects.toBe(reason);
    expect(await reply(CAPITAL)).toContain('Paris');
  });

  it('is ready again when the caller stops reading', async () => {
    for await (const piece of model().generate(STORY)) if (piece) break;
    expect(await reply(CAPITAL)).toContain('Paris');
  });

  it('keeps overlapping calls apart, and cancels only the one that was aborted', async () => {
    const controller = new AbortController();
    const calls = [
      reply(CAPITAL),
      reply(STORY, controller.signal).catch(() => 'cancelled'),
      reply(ask('What is the capital of Italy?')),
    ];
    controller.abort();
    expect(await Promise.all(calls)).toEqual([
      expect.stringContaining('Paris'),
      'cancelled',
      expect.stringContaining('Rome'),
    ]);
  });

  it('names a prompt that is too long, and is then ready again', async () => {
    await expect(reply(ask('word '.repeat(CONTEXT_TOKENS * 2)))).rejects.toMatchObject({
      name: 'ModelError',
      problem: 'too-long',
    });
    expect(await reply(CAPITAL)).toContain('Paris');
  });
}
