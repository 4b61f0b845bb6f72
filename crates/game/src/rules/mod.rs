//! What every game shares: a course, its terms, its par, and the log of what was done in it.

pub(crate) mod body;
pub(crate) mod contest;
pub(crate) mod course;
pub(crate) mod log;
pub(crate) mod occasion;
pub(crate) mod outlook;
pub(crate) mod pack;
pub(crate) mod par;
pub(crate) mod route;
pub(crate) mod run;
pub(crate) mod standing;
pub(crate) mod terms;
pub(crate) mod ticks;
pub(crate) mod track;
pub(crate) mod tread;
