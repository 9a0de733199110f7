//! The server: a thread for each connection, and a log of what was asked.

use std::io::{self, Read};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::{Reply, pictures};

const MAX_HEAD_BYTES: usize = 16_384;

type Handler = Arc<dyn Fn(&Request) -> Reply + Send + Sync>;

/// One request, as it came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// With its query.
    pub path: String,
    /// Empty if there was none.
    pub user_agent: String,
}

impl Request {
    /// The zoom, column and row of a request made from [`StandIn::tile_template`].
    pub fn tile(&self) -> Option<[u32; 3]> {
        let mut parts = self.path.strip_prefix("/tile/")?.split('/').map(|part| part.parse().ok());
        let [z, y, x] = [parts.next()??, parts.next()??, parts.next()??];
        Some([z, x, y])
    }
}

struct State {
    /// `None` once the stand-in has been dropped.
    answer: Option<Handler>,
    requests: Vec<Request>,
    open: usize,
    most_open: usize,
}

/// A server on a free loopback port, which stops when this is dropped.
pub struct StandIn {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
}

impl StandIn {
    /// Starts a server that answers as told.
    pub fn start(answer: impl Fn(&Request) -> Reply + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).expect("a port is free");
        let address = listener.local_addr().expect("it is bound");
        let answer: Option<Handler> = Some(Arc::new(answer));
        let state =
            Arc::new(Mutex::new(State { answer, requests: Vec::new(), open: 0, most_open: 0 }));
        let shared = state.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                if held(&shared).answer.is_none() {
                    return;
                }
                let state = shared.clone();
                thread::spawn(move || serve(stream, &state));
            }
        });
        Self { address, state }
    }

    /// What a sound imagery service would answer: a textured green tile, unlike its neighbours.
    pub fn imagery(request: &Request) -> Reply {
        let Some([z, x, y]) = request.tile() else { return Reply::status(404) };
        let colour = [20 + x % 4 * 15, 120 + y % 4 * 15, 20 + z * 2].map(|value| value as u8);
        Reply::ok(pictures::jpeg(256, colour)).with("Cache-Control", "max-age=86400")
    }

    /// Changes how it answers from now on.
    pub fn answer(&self, answer: impl Fn(&Request) -> Reply + Send + Sync + 'static) {
        held(&self.state).answer = Some(Arc::new(answer));
    }

    /// The address of a path on this server.
    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    /// A template for `--tiles`, with the row first as the real services have it.
    pub fn tile_template(&self) -> String {
        self.url("/tile/{z}/{y}/{x}")
    }

    /// Every request so far, in order.
    pub fn requests(&self) -> Vec<Request> {
        held(&self.state).requests.clone()
    }

    /// The most requests that have been waiting for an answer at once.
    pub fn most_at_once(&self) -> usize {
        held(&self.state).most_open
    }
}

impl Drop for StandIn {
    fn drop(&mut self) {
        held(&self.state).answer = None;
        // The listener notices only when a connection wakes it.
        let _ = TcpStream::connect(self.address);
    }
}

fn serve(mut stream: TcpStream, state: &Mutex<State>) -> io::Result<()> {
    let request = read_request(&mut stream)?;
    let answer = {
        let mut state = held(state);
        state.requests.push(request.clone());
        state.open += 1;
        state.most_open = state.most_open.max(state.open);
        state.answer.clone()
    };
    let reply = answer.map_or_else(Reply::hang_up, |answer| answer(&request));
    thread::sleep(reply.delay);
    held(state).open -= 1;
    reply.write_to(&mut stream)
}

fn read_request(stream: &mut TcpStream) -> io::Result<Request> {
    let (mut head, mut length) = (vec![0; MAX_HEAD_BYTES], 0);
    loop {
        match stream.read(&mut head[length..])? {
            0 => return Err(io::ErrorKind::UnexpectedEof.into()),
            count => length += count,
        }
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut parsed = httparse::Request::new(&mut headers);
        if parsed.parse(&head[..length]).map_err(io::Error::other)?.is_complete() {
            let agent = parsed.headers.iter().find(|header| header.name == "user-agent");
            return Ok(Request {
                path: parsed.path.unwrap_or_default().to_owned(),
                user_agent: String::from_utf8_lossy(agent.map_or(&[], |agent| agent.value)).into(),
            });
        }
    }
}

fn held(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}
