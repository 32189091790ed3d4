//! The whole desktop, driven without a window. Controls are found by their accessible names.

mod aids;
mod club;
mod course;
mod display;
mod filer;
mod files;
mod game;
mod game_list;
mod gestures;
mod kept_games;
mod keyboard;
mod keymap;
mod looks;
mod machine;
#[path = "../play/memory.rs"]
mod memory;
mod newcomer;
mod placing;
mod player;
mod puzzles;
mod reach;
mod review;
mod rig;
mod screens;
mod speech;
mod stand_in;
mod storm;
mod touch;
mod tour;
mod toy;
mod transcripts;
mod windows;
