// What stands in front of the canvas while the game cannot speak for itself.

const words = {
  en: {
    loading: 'Loading…',
    noWebGl: 'This game needs WebGL 2, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or try another browser.',
    tooOld: 'This browser is too old for the game. Update it, or try another.',
    notLoaded: 'The game could not be loaded. Check your connection, and reload the page.',
    noGraphics: 'The browser has paused the graphics. If the board does not come back, reload the page.',
    broken: 'Something went wrong. Reload the page to carry on from your last saved move.',
  },
  ko: {
    loading: '불러오는 중…',
    noWebGl: '이 게임에는 WebGL 2가 필요한데, 이 브라우저에는 없거나 꺼져 있습니다. 설정에서 그래픽 가속을 켜거나 다른 브라우저를 써 보세요.',
    tooOld: '브라우저가 너무 오래되어 게임을 실행할 수 없습니다. 업데이트하거나 다른 브라우저를 써 보세요.',
    notLoaded: '게임을 불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고치세요.',
    noGraphics: '브라우저가 그래픽을 잠시 멈췄습니다. 바둑판이 돌아오지 않으면 페이지를 새로 고치세요.',
    broken: '문제가 생겼습니다. 페이지를 새로 고치면 마지막으로 저장된 수부터 이어집니다.',
  },
  ja: {
    loading: '読み込み中…',
    noWebGl: 'このゲームには WebGL 2 が必要ですが、このブラウザーでは使えないか無効になっています。設定でグラフィック アクセラレーションを有効にするか、別のブラウザーをお試しください。',
    tooOld: 'ブラウザーが古いため、ゲームを実行できません。更新するか、別のブラウザーをお試しください。',
    notLoaded: 'ゲームを読み込めませんでした。接続を確認して、ページを再読み込みしてください。',
    noGraphics: 'ブラウザーが描画を一時停止しました。碁盤が戻らない場合は、ページを再読み込みしてください。',
    broken: '問題が発生しました。ページを再読み込みすると、最後に保存された手から続けられます。',
  },
  zh: {
    loading: '正在加载…',
    noWebGl: '本游戏需要 WebGL 2，但此浏览器不支持或已将其关闭。请在设置中开启图形加速，或换用其他浏览器。',
    tooOld: '浏览器版本太旧，无法运行游戏。请更新或换用其他浏览器。',
    notLoaded: '无法加载游戏。请检查网络连接，然后刷新页面。',
    noGraphics: '浏览器暂停了图形显示。如果棋盘没有恢复，请刷新页面。',
    broken: '出了问题。刷新页面即可从最后保存的一手继续。',
  },
};

export class LoadingScreen {
  #element = document.getElementById('loading-screen');
  #bar = this.#element.querySelector('progress');
  #words;

  /** `preferred` are codes such as "ko", the best first. */
  constructor(preferred) {
    const language = preferred.find((code) => Object.keys(words).includes(code)) ?? 'en';
    document.documentElement.lang = language;
    this.#words = words[language];
  }

  say(what) {
    this.#element.querySelector('p').textContent = this.#words[what];
    this.#bar.hidden = what !== 'loading';
    this.#element.hidden = false;
  }

  showProgress(share) {
    this.#bar.value = share;
  }

  hide() {
    this.#element.hidden = true;
  }
}
