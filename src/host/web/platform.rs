//! What the page's script does for us. It is in `resources/web`, and decides nothing about the game.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// The script is type-checked against this.
#[wasm_bindgen(typescript_custom_section)]
const PLATFORM: &str = "
export interface Platform {
    sizeCanvas(width: number, height: number): void;
    paint(rgba: Uint8Array, x: number, y: number, width: number): void;
    drawLetter(symbol: string, em: number, x: number, y: number, coverage: Uint8Array): number;
    setFullScreen(on: boolean): void;
    setDialogues(count: number): void;
    mirror(tree: string): void;
    announce(sentences: string[]): void;
    play(samples: Float32Array, rate: number): void;
    silence(): void;
    speak(words: string, language: string, rate: number): void;
    hush(): void;
    think(question?: string): void;
    copy(job: number, text: string): void;
    paste(job: number): void;
    download(name: string, bytes: Uint8Array): void;
    pickFiles(): void;
    decode(bytes: Uint8Array, label?: Uint8Array): string[] | undefined;
    share(link: string): void;
    storedKeys(): string[];
    storedItem(key: string): string | null;
    store(key: string, text: string): void;
    discard(key: string): void;
    warn(sentence?: string): void;
    localTime(): number;
    tabFolder(): string;
    matchSaved(): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Platform")]
    #[derive(Clone)]
    pub type Platform;

    #[wasm_bindgen(method, js_name = sizeCanvas)]
    pub fn size_canvas(this: &Platform, width: i32, height: i32);
    #[wasm_bindgen(method)]
    pub fn paint(this: &Platform, rgba: &[u8], x: i32, y: i32, width: i32);
    /// Fills a square of `coverage`, with the pen this far from its corner, and returns the advance.
    #[wasm_bindgen(method, js_name = drawLetter)]
    pub fn draw_letter(this: &Platform, symbol: char, em: f32, x: i32, y: i32, coverage: &mut [u8]) -> f32;
    #[wasm_bindgen(method, js_name = setFullScreen)]
    pub fn set_full_screen(this: &Platform, on: bool);

    /// Says how many things the browser's Back could close.
    #[wasm_bindgen(method, js_name = setDialogues)]
    pub fn set_dialogues(this: &Platform, count: usize);
    /// Takes an [`Outline`](super::aria::Outline) as JSON.
    #[wasm_bindgen(method)]
    pub fn mirror(this: &Platform, tree: &str);
    #[wasm_bindgen(method)]
    pub fn announce(this: &Platform, sentences: Vec<String>);

    #[wasm_bindgen(method)]
    pub fn play(this: &Platform, samples: &[f32], rate: u32);
    #[wasm_bindgen(method)]
    pub fn silence(this: &Platform);
    #[wasm_bindgen(method)]
    pub fn speak(this: &Platform, words: &str, language: &str, rate: f32);
    #[wasm_bindgen(method)]
    pub fn hush(this: &Platform);

    /// Hands the worker a question as JSON, in place of any other.
    #[wasm_bindgen(method)]
    pub fn think(this: &Platform, question: Option<String>);

    #[wasm_bindgen(method)]
    pub fn copy(this: &Platform, job: usize, text: &str);
    #[wasm_bindgen(method)]
    pub fn paste(this: &Platform, job: usize);
    #[wasm_bindgen(method)]
    pub fn download(this: &Platform, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = pickFiles)]
    pub fn pick_files(this: &Platform);
    /// Calls the engine's function of this name, once that has been fetched.
    #[wasm_bindgen(method)]
    pub fn decode(this: &Platform, bytes: &[u8], label: Option<Vec<u8>>) -> Option<Vec<String>>;
    #[wasm_bindgen(method)]
    pub fn share(this: &Platform, link: &str);

    #[wasm_bindgen(method, catch, js_name = storedKeys)]
    pub fn stored_keys(this: &Platform) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = storedItem)]
    pub fn stored_item(this: &Platform, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    pub fn store(this: &Platform, key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    pub fn discard(this: &Platform, key: &str) -> Result<(), JsValue>;
    /// Keeps a sentence in view, and asks before the page is left, until it is withdrawn.
    #[wasm_bindgen(method)]
    pub fn warn(this: &Platform, sentence: Option<&str>);
    /// Seconds since 1970, by the player's own clock.
    #[wasm_bindgen(method, js_name = localTime)]
    pub fn local_time(this: &Platform) -> u32;
    /// Where this tab keeps the files that it shares with no other.
    #[wasm_bindgen(method, js_name = tabFolder)]
    pub fn tab_folder(this: &Platform) -> String;
    /// Makes this tab's match the one that the next new tab resumes.
    #[wasm_bindgen(method, catch, js_name = matchSaved)]
    pub fn match_saved(this: &Platform) -> Result<(), JsValue>;

    /// What the browser throws.
    pub type Exception;

    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Exception) -> Option<String>;
}
