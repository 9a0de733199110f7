//! HTTP and WebSocket requests, each on a connection of its own.

use std::net::SocketAddr;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, Request};
use futures_util::StreamExt;
use geo_vermonter_protocol::{Board, Notice, Problem, Receipt, Token};
use geo_vermonter_rules::{Game, Record};
use hyper_util::rt::TokioIo;
use serde::de::DeserializeOwned;
use serde_json::json;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub const PASSWORD: &str = "maple syrup season";
/// Only so that a test that would hang fails instead.
pub const FOR_EVER: Duration = Duration::from_secs(90);

#[derive(Clone)]
pub struct Client {
    pub address: SocketAddr,
    headers: Vec<(&'static str, String)>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
}

impl Reply {
    #[track_caller]
    pub fn json<T: DeserializeOwned>(&self) -> T {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    /// Checks the status, and that the sentence for the player has these words.
    #[track_caller]
    pub fn is_refusal(&self, status: u16, words: &str) {
        assert_eq!(self.status, status, "{:.300}", self.body);
        let Problem { error } = serde_json::from_str(&self.body).unwrap();
        assert!(error.contains(words), "{error}");
    }
}

impl Client {
    pub fn new(address: SocketAddr) -> Self {
        Self { address, headers: Vec::new() }
    }

    pub fn with(&self, header: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((header, value.to_owned()));
        client
    }

    /// The same login, on another server.
    pub fn at(&self, other: &Self) -> Self {
        Self { address: other.address, ..self.clone() }
    }

    pub async fn connect(&self) -> TcpStream {
        let socket = TcpStream::connect(self.address).await.unwrap();
        socket.set_nodelay(true).unwrap();
        socket
    }

    pub async fn send_over(
        &self,
        stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
        method: &str,
        path: &str,
        body: String,
    ) -> Reply {
        let handshake = hyper::client::conn::http1::handshake(TokioIo::new(stream));
        let (mut sender, connection) = handshake.await.unwrap();
        tokio::spawn(connection);
        let mut request = Request::builder().method(method).uri(path).header("host", "localhost");
        for (header, value) in &self.headers {
            request = request.header(*header, value);
        }
        let sent = sender.send_request(request.body(Body::from(body)).unwrap());
        let (head, body) =
            tokio::time::timeout(FOR_EVER, sent).await.unwrap().unwrap().into_parts();
        let body = to_bytes(Body::new(body), usize::MAX).await.unwrap();
        let body = String::from_utf8(body.into()).unwrap();
        Reply { status: head.status.as_u16(), headers: head.headers, body }
    }

    pub async fn send(&self, method: &str, path: &str, body: impl ToString) -> Reply {
        let body = body.to_string();
        self.send_over(self.connect().await, method, path, body).await
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "").await
    }

    pub async fn post(&self, path: &str, body: impl ToString) -> Reply {
        self.send("POST", path, body).await
    }

    pub async fn try_login(&self, name: &str, password: &str) -> Reply {
        self.post("/api/login", json!({ "name": name, "password": password })).await
    }

    pub async fn try_register(&self, name: &str, password: &str) -> Reply {
        self.post("/api/register", json!({ "name": name, "password": password })).await
    }

    pub fn logged_in_by(&self, reply: &Reply) -> Self {
        self.with("authorization", &format!("Bearer {}", reply.json::<Token>().token))
    }

    pub async fn register(&self, name: &str) -> Self {
        self.logged_in_by(&self.try_register(name, PASSWORD).await)
    }

    pub async fn log_in(&self, name: &str) -> Self {
        self.logged_in_by(&self.try_login(name, PASSWORD).await)
    }

    pub async fn try_upload<G: Game>(&self, record: &Record<G>) -> Reply {
        self.post("/api/records", record.to_json()).await
    }

    pub async fn upload<G: Game>(&self, record: &Record<G>) -> Receipt {
        self.try_upload(record).await.json()
    }

    /// `game` may have a query after it.
    pub async fn board(&self, game: &str) -> Board {
        self.get(&format!("/api/leaderboards/{game}")).await.json()
    }

    /// Each row of a board, as in `fox 98`.
    pub async fn scores(&self, game: &str) -> Vec<String> {
        let rows = self.board(game).await.rows.into_iter();
        rows.map(|row| format!("{} {}", row.name, row.standing.score)).collect()
    }

    pub async fn listen(&self) -> Listener {
        self.listen_to("/api/live").await
    }

    pub async fn listen_to(&self, path: &str) -> Listener {
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let url = format!("ws://{}{path}", self.address);
        Listener(client_async_with_config(url, self.connect().await, Some(config)).await.unwrap().0)
    }
}

pub struct Listener(pub WebSocketStream<TcpStream>);

impl Listener {
    /// The next message of any kind, or `None` once it is closed.
    pub async fn message(&mut self) -> Option<Message> {
        let message = tokio::time::timeout(FOR_EVER, self.0.next()).await.unwrap();
        message?.ok().filter(|message| !message.is_close())
    }

    pub async fn notice(&mut self) -> Option<Notice> {
        for _ in 0..4 {
            if let Message::Text(text) = self.message().await? {
                return Some(serde_json::from_str(&text).unwrap());
            }
        }
        panic!("there is nothing but pings");
    }
}
