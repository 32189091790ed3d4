//! Speaks with Windows' own voice, through SAPI.

use std::ptr::null_mut;

use windows::Media::SpeechSynthesis::{SpeechSynthesizer, VoiceInformation};
use windows::Win32::Media::Speech::{
    ISpObjectToken, ISpObjectTokenCategory, ISpVoice, SPCAT_VOICES, SPF_ASYNC, SPF_IS_NOT_XML,
    SPF_PURGEBEFORESPEAK, SPRS_DONE, SPVOICESTATUS, SpObjectToken, SpObjectTokenCategory, SpVoice,
};
use windows::Win32::System::Com::{CLSCTX_ALL, COINIT_MULTITHREADED, CoCreateInstance, CoInitializeEx};
use windows::core::{self as com, HSTRING, PCWSTR, w};

use super::fault::SpeechFault;
use crate::desktop::shell::Utterance;
use crate::messages::Language;

/// Returns at once, and cuts short what was being said. A name that starts with `<` is not markup.
const INTERRUPTING: u32 = (SPF_ASYNC.0 | SPF_PURGEBEFORESPEAK.0 | SPF_IS_NOT_XML.0) as u32;

#[derive(Default)]
pub struct Synthesiser(Option<SapiVoice>);

impl Synthesiser {
    pub fn start(&mut self, utterance: &Utterance) -> Result<(), SpeechFault> {
        let voice = self.0.take().map_or_else(SapiVoice::open, Ok).map_err(|_| SpeechFault::Missing)?;
        self.0.insert(voice).speak(utterance).map_err(|_| SpeechFault::Failed)
    }

    pub fn finished(&mut self) -> Result<bool, SpeechFault> {
        self.0.as_ref().map_or(Ok(true), SapiVoice::finished).map_err(|_| SpeechFault::Failed)
    }

    pub fn stop(&mut self) {
        if let Some(SapiVoice { speaker, .. }) = &self.0 {
            // SAFETY: the text may be null when it only interrupts.
            let _ = unsafe { speaker.Speak(PCWSTR::null(), INTERRUPTING, None) };
        }
    }
}

struct SapiVoice {
    speaker: ISpVoice,
    /// The voice and rate that are chosen in the Control Panel.
    usual_voice: ISpObjectToken,
    usual_rate: i32,
}

impl SapiVoice {
    fn open() -> com::Result<SapiVoice> {
        let mut usual_rate = 0;
        // SAFETY: COM is started on this thread before it is used, and the rate goes to a live value.
        unsafe {
            CoInitializeEx(None, COINIT_MULTITHREADED).ok()?;
            let speaker: ISpVoice = CoCreateInstance(&SpVoice, None, CLSCTX_ALL)?;
            speaker.GetRate(&mut usual_rate)?;
            Ok(SapiVoice { usual_voice: speaker.GetVoice()?, usual_rate, speaker })
        }
    }

    /// With no voice for the language, the one chosen in Settings does its best.
    fn speak(&self, utterance: &Utterance) -> com::Result<()> {
        let voice = settings_voice_for(utterance.language)
            .or_else(|_| classic_voice_for(utterance.language))
            .or_else(|_| token_of(&SpeechSynthesizer::DefaultVoice()?));
        // Ten steps of SAPI's scale treble the speed.
        let rate = self.usual_rate + (10.0 * utterance.rate.factor().log(3.0)).round() as i32;
        // SAFETY: the text ends with a null, and SAPI copies it.
        unsafe {
            voice
                .and_then(|voice| self.speaker.SetVoice(&voice))
                .or_else(|_| self.speaker.SetVoice(&self.usual_voice))?;
            self.speaker.SetRate(rate.clamp(-10, 10))?;
            self.speaker.Speak(&HSTRING::from(&utterance.words), INTERRUPTING, None)
        }
    }

    fn finished(&self) -> com::Result<bool> {
        let mut status = SPVOICESTATUS::default();
        // SAFETY: the status is live, and the bookmark is not wanted.
        unsafe { self.speaker.GetStatus(&mut status, null_mut()) }?;
        let done = status.dwRunningState == SPRS_DONE.0 as u32
            && status.ulCurrentStream == status.ulLastStreamQueued;
        if done { status.hrLastResult.ok().map(|()| true) } else { Ok(false) }
    }
}

/// The voice chosen in Settings, or else another from there that speaks the language.
fn settings_voice_for(language: Language) -> com::Result<ISpObjectToken> {
    let speaks = |voice: &VoiceInformation| {
        voice.Language().is_ok_and(|tag| Language::from_tag(&tag.to_string()) == Some(language))
    };
    let mut voices = [SpeechSynthesizer::DefaultVoice()?].into_iter().chain(SpeechSynthesizer::AllVoices()?);
    token_of(&voices.find(speaks).ok_or_else(com::Error::empty)?)
}

/// SAPI does not list the OneCore voices, which are those of Settings, but it takes one by its key in the registry.
fn token_of(voice: &VoiceInformation) -> com::Result<ISpObjectToken> {
    // SAFETY: the key ends with a null, and a whole key needs no category.
    unsafe {
        let token: ISpObjectToken = CoCreateInstance(&SpObjectToken, None, CLSCTX_ALL)?;
        token.SetId(PCWSTR::null(), &voice.Id()?, false)?;
        Ok(token)
    }
}

/// One of the Control Panel's voices. SAPI lists the usual one first, if it speaks the language.
fn classic_voice_for(language: Language) -> com::Result<ISpObjectToken> {
    // Windows' numbers for any English and Britain's, and for the French of France and of Canada.
    let [first, second] = match language {
        Language::English => [w!("Language=9"), w!("Language=809")],
        Language::French => [w!("Language=40C"), w!("Language=C0C")],
    };
    // SAFETY: each string ends with a null, and the optional attributes may be null.
    unsafe {
        let voices: ISpObjectTokenCategory = CoCreateInstance(&SpObjectTokenCategory, None, CLSCTX_ALL)?;
        voices.SetId(SPCAT_VOICES, false)?;
        let find = |attribute| voices.EnumTokens(attribute, PCWSTR::null())?.Item(0);
        find(first).or_else(|_| find(second))
    }
}
