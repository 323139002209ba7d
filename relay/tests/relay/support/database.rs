//! New, empty databases.

use tempfile::TempDir;
use tokio_postgres::{Client, NoTls};

pub struct TestDatabase {
    pub url: String,
    _folder: Option<TempDir>,
}

impl TestDatabase {
    pub async fn sqlite() -> Self {
        // Not in the system's folder, which may be in memory, where a sync costs nothing.
        let beside_the_build = std::env::current_exe().unwrap().with_file_name("");
        let folder = TempDir::new_in(beside_the_build).unwrap();
        Self { url: format!("sqlite://{}/rooms.db", folder.path().display()), _folder: Some(folder) }
    }

    pub async fn postgres() -> Self {
        let server = std::env::var("SEABATTLE_POSTGRES")
            .expect("this needs PostgreSQL: run it under scripts/with-postgres");
        let name = format!("test_{:x}", getrandom::u64().unwrap());
        connect(&server).await.batch_execute(&format!("CREATE DATABASE {name}")).await.unwrap();
        let (host, _) = server.rsplit_once('/').expect("SEABATTLE_POSTGRES ends in a database's name");
        Self { url: format!("{host}/{name}"), _folder: None }
    }

    pub fn is_sqlite(&self) -> bool {
        self.url.starts_with("sqlite")
    }

    #[allow(dead_code, reason = "the storage suite has no use for it")]
    pub fn file(&self) -> &str {
        self.url.strip_prefix("sqlite://").unwrap()
    }

    /// Goes behind the relay's back.
    pub async fn execute(&self, sql: &str) {
        match self.url.strip_prefix("sqlite://") {
            Some(path) => rusqlite::Connection::open(path).unwrap().execute_batch(sql).unwrap(),
            None => connect(&self.url).await.batch_execute(sql).await.unwrap(),
        }
    }

    /// The rows of a query for two columns of bytes.
    #[allow(dead_code, reason = "the storage suite has no use for it")]
    pub async fn pairs(&self, sql: &str) -> Vec<(Vec<u8>, Vec<u8>)> {
        let Some(path) = self.url.strip_prefix("sqlite://") else {
            let rows = connect(&self.url).await.query(sql, &[]).await.unwrap();
            return rows.iter().map(|row| (row.get(0), row.get(1))).collect();
        };
        let connection = rusqlite::Connection::open(path).unwrap();
        let mut query = connection.prepare(sql).unwrap();
        query.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect()
    }
}

async fn connect(url: &str) -> Client {
    let (client, connection) = tokio_postgres::connect(url, NoTls).await.unwrap();
    tokio::spawn(connection);
    client
}

/// Makes two tests of each `async fn(TestDatabase)` named.
#[macro_export]
macro_rules! on_both_databases {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            #[tokio::test]
            async fn sqlite() {
                super::$test(super::TestDatabase::sqlite().await).await;
            }

            #[tokio::test]
            async fn postgres() {
                super::$test(super::TestDatabase::postgres().await).await;
            }
        }
    )+};
}
