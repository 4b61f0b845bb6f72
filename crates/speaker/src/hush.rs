//! Stops Linux's sound libraries from writing their complaints over the game's screen.
//!
//! They are C libraries, found at run time, so there is no safe way to call them.
#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_void};
use std::sync::Once;

use libloading::{Error, Library};

/// A library that is missing has nothing to say, so errors are ignored.
pub fn hush_sound_libraries() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let _ = hush_alsa();
        let _ = hush_pulse();
    });
}

/// Loads a library for good: unloading it would undo the hushing.
fn load(name: &str) -> Result<&'static Library, Error> {
    // SAFETY: these are the system's own libraries, which the audio backend is about to load too.
    Ok(Box::leak(Box::new(unsafe { Library::new(name) }?)))
}

fn hush_alsa() -> Result<(), Error> {
    // The real handler takes more, variadic, arguments. C's callers clear up their own.
    extern "C" fn ignore(_file: *const c_char, _line: c_int) {}
    type SetHandler = unsafe extern "C" fn(extern "C" fn(*const c_char, c_int)) -> c_int;

    let alsa = load("libasound.so.2")?;
    // SAFETY: the signature is that of alsa/error.h, and the handler reads no argument.
    unsafe { alsa.get::<SetHandler>("snd_lib_error_set_handler")?(ignore) };
    Ok(())
}

/// libpulse complains when, for one, it can't write to the home folder.
fn hush_pulse() -> Result<(), Error> {
    type ParseTarget = unsafe extern "C" fn(*const c_char) -> *mut c_void;
    type SetTarget = unsafe extern "C" fn(*mut c_void) -> c_int;

    let pulse = load("libpulse.so.0")?;
    // SAFETY: the signatures are those of pulsecore/log.h. The target is opaque to us, is checked
    // for null, and is never freed.
    unsafe {
        let nowhere = pulse.get::<ParseTarget>("pa_log_parse_target")?(c"null".as_ptr());
        if !nowhere.is_null() {
            pulse.get::<SetTarget>("pa_log_set_target")?(nowhere);
        }
    }
    Ok(())
}
