import '@fontsource-variable/inter/index.css';
import './ui/themes.css';
import './ui/base.css';
import './ui/controls.css';
import { startWindow } from './shell/start.js';

startWindow(document.getElementById('root')!);
