/** Whether the app opens with no network. It is unset where it never could. */
export const offlineState = $state<{ now?: 'storing' | 'ready' | 'failed' }>({});
