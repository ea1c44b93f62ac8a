//! The calls between the program and the script of its worker, `web/src/worker/program.ts`.
//!
//! A message is JSON, and may have bytes beside it.

#![allow(unsafe_code, reason = "these functions are the script's")]

use std::cell::RefCell;

use super::messages::{FromPage, ToPage};

type Listener = Box<dyn FnMut(FromPage, Vec<u8>)>;

thread_local!(static LISTENER: RefCell<Option<Listener>> = RefCell::default());

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    fn post(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
    /// Fills in the message that `pennant_receive` has announced.
    fn collect(json: *mut u8, bytes: *mut u8);
    /// Calls `pennant_call`, and returns even if that traps.
    fn attempt(work: *mut ());
}

pub fn listen(listener: impl FnMut(FromPage, Vec<u8>) + 'static) {
    LISTENER.set(Some(Box::new(listener)));
}

pub fn send(message: ToPage) {
    send_with(message, &[]);
}

pub fn send_with(message: ToPage, bytes: &[u8]) {
    let json = serde_json::to_vec(&message).expect("a message is plain data");
    // SAFETY: the script reads just these bytes, before it returns.
    unsafe { post(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) }
}

/// A panic cannot unwind here, but the script can catch the trap that it ends in.
pub fn survive(mut work: &mut dyn FnMut()) {
    // SAFETY: the script only hands the pointer to `pennant_call`, before it returns.
    unsafe { attempt((&raw mut work).cast()) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn pennant_call(work: *mut ()) {
    // SAFETY: the pointer comes from `survive`, which is still waiting.
    unsafe { (*work.cast::<&mut dyn FnMut()>())() }
}

#[unsafe(no_mangle)]
extern "C" fn pennant_receive(json_length: usize, length: usize) {
    let (mut json, mut bytes) = (vec![0; json_length], vec![0; length]);
    // SAFETY: the script writes as many bytes as it has announced.
    unsafe { collect(json.as_mut_ptr(), bytes.as_mut_ptr()) };
    match serde_json::from_slice(&json) {
        Ok(message) => LISTENER.with_borrow_mut(|listener| {
            listener.as_mut().expect("`main` has run")(message, bytes);
        }),
        Err(error) => eprintln!("a message from the page was not understood: {error}"),
    }
}
