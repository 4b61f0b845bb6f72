//! Connections, with a limit on whatever a client could hold.

use std::future::ready;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use hedgerow_game::hosting::Reach;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::address;
use super::door::{Door, MOST_SOCKETS, MOST_TURNED_AWAY};
use super::rooms::Rooms;
use super::site::Site;

/// A browser opens up to six. Any more than this wait their turn.
const MOST_CONNECTIONS: u16 = 1024;
const MOST_HEAD_BYTES: usize = 16 << 10;
/// For a request to arrive, whether it is the first on its connection or the next.
const REQUEST_WAIT: Duration = Duration::from_secs(10);
/// After this a connection takes no new request.
const LIFETIME: Duration = Duration::from_secs(60);
/// And it has this much longer for its last answer.
const LAST_ANSWER_WAIT: Duration = Duration::from_secs(120);
const ACCEPT_RETRY: Duration = Duration::from_millis(20);

pub struct Server {
    listener: TcpListener,
    runtime: Runtime,
    house: Arc<(Site, Door)>,
    /// Its address on this machine.
    pub site: String,
    pub reach: Reach,
}

impl Server {
    pub fn new(listener: std::net::TcpListener, is_behind_a_proxy: bool) -> Result<Self> {
        let (site, reach) =
            (address::site(listener.local_addr()?), address::reach(listener.local_addr()?));
        let house = Arc::new((Site::embedded()?, Door::new(reach.clone(), is_behind_a_proxy)));
        #[cfg(unix)]
        make_room(&listener);
        listener.set_nonblocking(true)?;
        // One more thread makes the rounds' mazes.
        let runtime =
            runtime::Builder::new_current_thread().enable_all().max_blocking_threads(1).build()?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
        Ok(Self { listener, runtime, house, site, reach })
    }

    pub fn rooms(&self) -> Arc<Rooms> {
        self.house.1.rooms.clone()
    }

    pub fn run(&self) -> ! {
        let places = Arc::new(Semaphore::new(MOST_CONNECTIONS.into()));
        self.runtime.block_on(async {
            tokio::spawn(self.rooms().keep_time());
            loop {
                let place = places.clone().acquire_owned().await;
                let Ok((stream, peer)) = self.listener.accept().await else {
                    // Most likely no more files can be open, until some connection ends.
                    sleep(ACCEPT_RETRY).await;
                    continue;
                };
                let house = self.house.clone();
                tokio::spawn(async move {
                    converse(stream, peer, &house).await;
                    drop(place);
                });
            }
        })
    }
}

/// A client that hangs up or talks nonsense is no error of the server's, so none is reported.
async fn converse(stream: TcpStream, peer: SocketAddr, (site, door): &(Site, Door)) {
    let _ = stream.set_nodelay(true);
    let service = service_fn(|mut request| {
        ready(door.answer(&mut request, peer).unwrap_or_else(|| site.answer(&request)))
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(REQUEST_WAIT)
        .max_buf_size(MOST_HEAD_BYTES)
        .half_close(true)
        .title_case_headers(true)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    if timeout(LIFETIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(LAST_ANSWER_WAIT, connection).await;
    }
}

/// A class that arrives at once overflows the usual queue of 128, and macOS's 256 open files.
/// If the system allows no more, clients only wait longer.
#[cfg(unix)]
fn make_room(listener: &std::net::TcpListener) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let _ = rustix::net::listen(listener, MOST_CONNECTIONS.into());
    let (files, wanted) = (
        getrlimit(Resource::Nofile),
        2 * u64::from(MOST_CONNECTIONS) + (MOST_SOCKETS + MOST_TURNED_AWAY) as u64,
    );
    if files.current.is_some_and(|current| current < wanted) {
        let current = Some(wanted.min(files.maximum.unwrap_or(wanted)));
        let _ = setrlimit(Resource::Nofile, Rlimit { current, ..files });
    }
}
