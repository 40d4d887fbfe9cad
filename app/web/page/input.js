// The events that SDL must not see as the browser sends them. Listeners that capture come before its own.

const capturing = {capture: true, passive: false};

/** Pasting, zooming, going back and the developer's tools. */
function isTheBrowsers({key, ctrlKey, metaKey, shiftKey, altKey, code}) {
  const command = ctrlKey || metaKey;
  return altKey || key === 'F12' ||
    (command && (code === 'KeyV' || ['v', '+', '=', '-', '0'].includes(key) || (shiftKey && code === 'KeyI')));
}

export function forwardInput(canvas, module) {
  const take = (type, handle) => canvas.parentElement.addEventListener(type, (event) => {
    if (event.target === canvas) {
      event.stopPropagation();
      if (event.cancelable) {
        event.preventDefault();
      }
      handle(event);
    }
  }, capturing);

  for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel']) {
    take(type, ({changedTouches}) => {
      const {left, top, width, height} = canvas.getBoundingClientRect();
      for (const {identifier, clientX, clientY} of changedTouches) {
        module.pushFinger(type, identifier | 0, (clientX - left) / width, (clientY - top) / height);
      }
    });
  }
  take('wheel', ({deltaMode, deltaX, deltaY}) => {
    const notch = [100, 3, 1][deltaMode];
    module.pushWheel(deltaX / notch, -deltaY / notch);
  });
  take('contextmenu', () => {});
  addEventListener('keydown', (event) => isTheBrowsers(event) && event.stopPropagation(), capturing);
}
