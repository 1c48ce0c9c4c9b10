import { ModelError } from '../../domain/model-error';
import type { OnProgress, Staged } from '../../ports/job';
import { isIntact } from './is-intact';
import { totalBytes, type ModelFile, type Plan } from './model-file';
import type { ModelShelf } from './model-shelf';
import type { ModelSource } from './model-source';
import { waitingWhenBusy } from './rate-limit';

/** Counted in bytes. */
export type InstallProgress = Staged<'storing' | 'verifying'>;

export interface InstallOptions {
  shelf: ModelShelf;
  source: ModelSource;
  onProgress?: OnProgress<InstallProgress>;
  /** Hears that the server has asked for a wait. */
  onWait?: (seconds: number) => unknown;
  /** The most that is lost when the tab closes. */
  partBytes?: number;
}

const PART_BYTES = 4 * 2 ** 20;

function damaged(file: ModelFile, how: string): ModelError {
  const message = `${file.path} ${how}, so it was not kept. Try again, or try another source.`;
  return new ModelError('corrupt', message);
}

function sameContent(old: ModelFile, next?: ModelFile): boolean {
  if (old.bytes !== next?.bytes) return false;
  if (!next.checksum) return old.stamp === next.stamp;
  // Checksums of different kinds cannot be compared, but verifying will settle it.
  return old.checksum?.kind !== next.checksum.kind || old.checksum.hex === next.checksum.hex;
}

/** Stores what is missing of each file, then verifies it as it lies in storage. */
export async function installModel(plan: Plan, options: InstallOptions): Promise<void> {
  const { shelf, source, onProgress, onWait, partBytes = PART_BYTES } = options;
  const { id } = plan.spec;
  let doneBytes = 0;
  const report = (stage: InstallProgress['stage'], bytes: number) =>
    onProgress?.({ stage, done: doneBytes + bytes, total: totalBytes(plan.files) });

  /** One connection's worth. What arrives before a break is kept. */
  async function receive(file: ModelFile, from: number): Promise<void> {
    let [start, end] = [from, from];
    let waiting: Uint8Array<ArrayBuffer>[] = [];
    const save = async () => {
      const part = new Blob(waiting);
      waiting = [];
      if (part.size > 0) await shelf.append(id, file, start, part);
      start = end;
      report('storing', end);
    };
    try {
      for await (const chunk of source.read(file.path, from)) {
        if (end + chunk.length > file.bytes) throw damaged(file, 'is longer than it should be');
        waiting.push(chunk);
        end += chunk.length;
        if (end - start >= partBytes) await save();
      }
    } finally {
      await save();
    }
    if (end < file.bytes) throw damaged(file, 'is shorter than it should be');
  }

  /** Connects again after a break, for as long as each connection brings something. */
  async function store(file: ModelFile): Promise<void> {
    for (let stored = await shelf.bytesOf(id, file); stored < file.bytes;) {
      const before = stored;
      report('storing', stored);
      const error = await receive(file, stored).catch((error: unknown) => error);
      stored = await shelf.bytesOf(id, file);
      const wasCut = error instanceof ModelError && error.problem === 'cut-off';
      if (error && !(wasCut && stored > before)) throw error;
      if (stored === before) throw damaged(file, 'was deleted while it arrived');
    }
  }

  for (const old of (await shelf.find(id))?.files ?? []) {
    const next = plan.files.find(({ path }) => path === old.path);
    if (!sameContent(old, next)) await shelf.discard(id, old);
  }
  await shelf.saveRecord(plan, false);

  for (const file of plan.files) {
    try {
      await waitingWhenBusy(() => store(file), onWait);
      report('verifying', file.bytes);
      if (!(await isIntact(file, await shelf.read(id, file)))) {
        throw damaged(file, 'is damaged, or is not the right file');
      }
    } catch (error) {
      if (error instanceof ModelError && error.problem === 'corrupt') await shelf.discard(id, file);
      // A wrong folder leaves nothing to resume.
      const isMissing = error instanceof ModelError && error.problem === 'not-found';
      if (isMissing && (await shelf.find(id))?.storedBytes === 0) await shelf.remove(id);
      throw error;
    }
    await shelf.settle(id, file);
    doneBytes += file.bytes;
  }
  await shelf.saveRecord(plan, true);
}
