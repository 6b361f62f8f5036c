import { usePreferences } from '../../../ui/preferences.js';

export const OVERLAYS = {
  cones: 'View cones',
  loseRange: 'Lose range',
  sightLines: 'Sight lines',
  noises: 'Noise rings',
  shouts: 'Shouts',
  memory: 'Last known positions',
  paths: 'Routes and paths',
  probes: 'Probe rays',
  actions: 'Actions',
  health: 'Health',
  suspicion: 'Suspicion',
  candidates: "Candidates' scores",
};
export type Overlay = keyof typeof OVERLAYS;

export function isShown(overlay: Overlay): boolean {
  return !usePreferences.getState().hiddenOverlays.includes(overlay);
}

export function toggleOverlay(overlay: Overlay): void {
  const others = usePreferences.getState().hiddenOverlays.filter((each) => each !== overlay);
  usePreferences.setState({ hiddenOverlays: isShown(overlay) ? [...others, overlay] : others });
}
