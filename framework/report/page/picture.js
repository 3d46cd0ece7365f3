// The expected, actual and differing pixels of a failed image.

function pixelsOfHex(hex) {
  return Uint8ClampedArray.from({length: hex.length / 2},
    (_, i) => parseInt(hex.slice(2 * i, 2 * i + 2), 16));
}

// White on black, which needs no sense of colour and shows an error of one bit.
function pixelsOfMask(digits) {
  return Uint8ClampedArray.from({length: digits.length * 4},
    (_, i) => i % 4 === 3 || digits[i >> 2] === '1' ? 255 : 0);
}

function pictureFigure({width, height}, caption, pixels) {
  const canvas = el('canvas', {width, height, 'role': 'img', 'aria-label': caption});
  canvas.getContext('2d').putImageData(new ImageData(pixels, width, height), 0, 0);
  // A single row or column is stretched until it can be seen.
  canvas.style.setProperty('--shape', Math.min(Math.max(width / height, 1 / 8), 8));
  return el('figure', {}, canvas, el('figcaption.aside', {}, caption));
}

function pictures(picture) {
  const {step = 1} = picture;
  return [
    el('div.pictures', {},
      pictureFigure(picture, 'Expected', pixelsOfHex(picture.expected)),
      pictureFigure(picture, 'Actual', pixelsOfHex(picture.actual)),
      pictureFigure(picture, 'Difference, in white', pixelsOfMask(picture.wrong))),
    step > 1 && el('p.aside', {}, `Each pixel here stands for ${step} × ${step} of the image.`),
  ];
}
