//! Things: their rules, their codes, and the boards that are made with them.

mod codes;
mod making;
mod naive;
mod rules;
mod samples;
mod solving;
