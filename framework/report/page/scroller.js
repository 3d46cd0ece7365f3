// A list of any length under a fixed heading, of which only the lines in view exist.

const LINE_HEIGHT = 30;
// Browsers limit an element's height. Beyond this, a pixel of scrolling moves the list by more.
const TALLEST_LIST = 8e6;

class Scroller {
  constructor(attributes, heading, drawLine) {
    this.drawLine = drawLine;
    this.count = 0;
    this.drawn = new Map();
    this.heading = heading;
    this.window = el('div.window', {role: 'rowgroup'});
    this.track = el('div.track', {}, this.window);
    this.element = el('div.scroller', {...attributes, scroll: () => this.draw()},
      heading, this.track);
    this.element.style.setProperty('--line-height', `${LINE_HEIGHT}px`);
    new ResizeObserver(() => this.draw()).observe(this.element);
  }

  // Every line is drawn anew after this.
  setCount(count) {
    this.showLines(0, 0);
    this.count = count;
    this.track.style.height = `${Math.min(count * LINE_HEIGHT, TALLEST_LIST)}px`;
  }

  get height() {
    return Math.max(this.element.clientHeight - this.heading.offsetHeight, 0);
  }

  get linesInView() {
    return Math.floor(this.height / LINE_HEIGHT);
  }

  get stretch() {
    return Math.max((this.count * LINE_HEIGHT - this.height) / (TALLEST_LIST - this.height), 1);
  }

  draw() {
    const {scrollTop} = this.element;
    const top = scrollTop * this.stretch;
    const first = Math.max(Math.floor(top / LINE_HEIGHT) - 4, 0);
    const end = Math.min(first + this.linesInView + 10, this.count);
    this.window.style.top = `${scrollTop - top + first * LINE_HEIGHT}px`;
    this.showLines(first, end);
  }

  // Lines that stay in view are kept, since drawing thirty runs' cells takes longer than a frame.
  showLines(first, end) {
    for (const [index, line] of this.drawn) {
      if (index >= first && index < end) continue;
      line.remove();
      this.drawn.delete(index);
    }
    for (let index = end - 1; index >= first; index--) {
      if (this.drawn.has(index)) continue;
      this.drawn.set(index, this.drawLine(index));
      this.window.insertBefore(this.drawn.get(index), this.drawn.get(index + 1) || null);
    }
  }

  // Scrolls as little as brings the line into view.
  reveal(line) {
    const highest = Math.floor(line * LINE_HEIGHT / this.stretch);
    const lowest = Math.ceil(((line + 1) * LINE_HEIGHT - this.height) / this.stretch);
    this.element.scrollTop = Math.min(Math.max(this.element.scrollTop, lowest), highest);
    this.draw();
  }
}
