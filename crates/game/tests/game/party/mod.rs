//! Rooms with no network: the server's half alone, and then with real games on its links.

mod devices;
mod judge;
mod network;
