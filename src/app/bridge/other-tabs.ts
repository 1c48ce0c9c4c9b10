// After a wipe or a restore, another tab would go on showing what it holds, and could save it again.

const channel = new BroadcastChannel('whywrong-fresh-start');

export function reloadOtherTabs(): void {
  channel.postMessage(null);
}

export function reloadWhenAsked(): void {
  channel.onmessage = () => location.reload();
}
