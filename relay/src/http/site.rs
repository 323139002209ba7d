//! The site's own files, and nothing else that lies in their folder.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use tokio::fs;
use tower_http::services::ServeDir;

/// The build writes it: one name to a line.
const LIST: &str = "site-files.txt";
const NOT_FOUND: &str = "404.html";
/// It hides online play on a site that was packed for a static host.
const NO_RELAY_STYLE: &str = "no-relay.css";

pub fn check(folder: &Path) -> Result<()> {
    ensure!(
        folder.join(LIST).is_file(),
        "--site {} is not a folder with the built site, which has a {LIST}: `trunk build --release` makes one, as dist",
        folder.display()
    );
    Ok(())
}

pub async fn serve(State(folder): State<PathBuf>, request: Request) -> Response {
    let name = match request.uri().path() {
        "/" => "index.html",
        path => path.strip_prefix('/').unwrap_or_default(),
    };
    if name == NO_RELAY_STYLE {
        return ([(header::CONTENT_TYPE, "text/css")], "").into_response();
    }
    if is_own(&folder, name).await {
        let mut files = ServeDir::new(&folder).precompressed_br().precompressed_gzip();
        if let Ok(response) = files.try_call(request).await {
            return response.into_response();
        }
    }
    let page =
        if is_own(&folder, NOT_FOUND).await { fs::read(folder.join(NOT_FOUND)).await.ok() } else { None };
    (StatusCode::NOT_FOUND, Html(page.unwrap_or_default())).into_response()
}

/// Whether the list names it, and no link stands in for it or for a compressed copy. The list is read each time, since
/// the site may be replaced while the relay runs.
async fn is_own(folder: &Path, name: &str) -> bool {
    let (Ok(folder), Ok(list)) =
        (fs::canonicalize(folder).await, fs::read_to_string(folder.join(LIST)).await)
    else {
        return false;
    };
    if name.is_empty() || !list.lines().any(|listed| listed.trim() == name) {
        return false;
    }
    for ending in ["", ".br", ".gz"] {
        let path = folder.join(format!("{name}{ending}"));
        if fs::canonicalize(&path).await.is_ok_and(|target| target != path) {
            return false;
        }
    }
    true
}
