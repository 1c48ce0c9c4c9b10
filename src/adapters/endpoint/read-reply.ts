import { createParser } from 'eventsource-parser';
import { ModelError } from '../../domain/model-error';
import { generationError } from '../engine/chat-request';

interface Chunk {
  error?: string | { message?: string };
  message?: string;
  choices?: {
    delta?: { content?: string | null };
    message?: { content?: string | null };
    finish_reason?: string | null;
  }[];
}

export interface Piece {
  text: string;
  /** Whether the server stopped here because the reply had used all its tokens. */
  isCutShort?: boolean;
}

const LONGEST_DETAIL = 300;
/** Far more than any reply that we ask for, with a server's wrapping round each token. */
const MOST_CHARACTERS = 16e6;

export function endless(): ModelError {
  return new ModelError('failed', 'The server kept writing past the limit, so it was stopped.');
}

async function* textsOf({ body }: Response): AsyncGenerator<string> {
  let length = 0;
  for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    length += text.length;
    if (length > MOST_CHARACTERS) throw endless();
    yield text;
  }
}

export async function wholeText(response: Response): Promise<string> {
  let whole = '';
  for await (const text of textsOf(response)) whole += text;
  return whole;
}

function parseChunk(text: string): Chunk | null {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' ? value : null;
  } catch {
    return null;
  }
}

/** The server's own words from the body of a failed response. */
export function errorDetail(body: string): string {
  const chunk = parseChunk(body);
  const error = chunk?.error;
  const detail = typeof error === 'string' ? error : (error?.message ?? chunk?.message ?? body);
  return detail.trim().slice(0, LONGEST_DETAIL);
}

function firstChoice(text: string) {
  const chunk = parseChunk(text);
  if (chunk?.error) throw generationError(errorDetail(text));
  if (!chunk) {
    throw new ModelError('failed', "The endpoint's reply is not in OpenAI's chat format.");
  }
  return chunk.choices?.[0];
}

/**
 * The pieces of a successful reply. Every sign of life gives a piece, even an empty one, so that the
 * caller can tell a slow server from a silent one.
 */
export async function* readReply(response: Response): AsyncGenerator<Piece> {
  if (!response.headers.get('content-type')?.includes('text/event-stream')) {
    // Some gateways ignore `stream`.
    const choice = firstChoice(await wholeText(response));
    yield { text: choice?.message?.content ?? '', isCutShort: choice?.finish_reason === 'length' };
    return;
  }

  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(data) });
  let finished = false;
  for await (const text of textsOf(response)) {
    parser.feed(text);
    const piece: Piece = { text: '' };
    for (const data of events.splice(0)) {
      const choice = data === '[DONE]' ? { finish_reason: 'stop' } : firstChoice(data);
      piece.text += choice?.delta?.content ?? '';
      piece.isCutShort ||= choice?.finish_reason === 'length';
      finished ||= Boolean(choice?.finish_reason);
    }
    yield piece;
    // Some servers keep the line open after their last word.
    if (finished) return;
  }
  throw new Error('the reply stopped part-way');
}
