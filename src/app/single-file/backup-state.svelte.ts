/** Whether closing the page would lose anything. */
class BackupState {
  #changes = $state(0);
  #backedUp = $state(0);

  get isBehind(): boolean {
    return this.#changes > this.#backedUp;
  }

  changed(): void {
    this.#changes++;
  }

  /** A change made while the backup is being written may not be in it. */
  async backUp(write: () => Promise<void>): Promise<void> {
    const changes = this.#changes;
    await write();
    this.#backedUp = changes;
  }
}

export const backupState = new BackupState();
