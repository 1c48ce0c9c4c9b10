<script lang="ts" module>
  const PATHS = {
    alert: 'M12 3 2 20h20zM12 10v4m0 3v.01',
    back: 'M19 12H5m6-6-6 6 6 6',
    bulb: 'M9 17v-1.8a6 6 0 1 1 6 0V17zm1 4h4',
    forward: 'M5 12h14m-6-6 6 6-6 6',
    info: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m9-1v5m0-8v.01',
    lock: 'M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4',
    redraw: 'M20 12a8 8 0 1 1-2.5-5.8L20 8.5m0-5v5h-5',
    search: 'M4 11a7 7 0 1 0 14 0 7 7 0 1 0-14 0m12 5 5 5',
    tick: 'm4 13 5 5L20 7',
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    vertical-align: -0.22em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
