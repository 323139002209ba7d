//! The floor: a WebSocket echo on the relay's stack, with its socket settings.

use axum::Router;
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::WebSocket;
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

pub async fn serve() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    eprintln!("listening on ws://{}/relay", listener.local_addr().unwrap());
    let accept = async |upgrade: WebSocketUpgrade| upgrade.read_buffer_size(1024).on_upgrade(echo);
    let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap());
    axum::serve(listener, Router::new().route("/relay", get(accept))).await.unwrap();
}

async fn echo(mut socket: WebSocket) {
    while let Some(Ok(message)) = socket.recv().await
        && socket.send(message).await.is_ok()
    {}
}
