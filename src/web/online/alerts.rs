//! Turn alerts: the browser's leave, its Web Push subscription, and notifications. `www/sw.js` shows those that are pushed.

use std::cell::Cell;

use js_sys::{Reflect, Uint8Array};
use seabattle_app::online::{PushTarget, RoomId};
use seabattle_app::table::online::{Lobby, RoomView};
use seabattle_app::text::{Words, say};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Cache, Notification, NotificationOptions, NotificationPermission, PushEncryptionKeyName,
    PushSubscription, PushSubscriptionOptionsInit, Response, ServiceWorkerRegistration,
};

use crate::web::app::App;
use crate::web::dom::window;
use crate::web::queue;

/// The cache, and the entry in it, from which the service worker takes an alert's words. It cannot read the settings.
const WORDS: &str = "turn-alert";

#[derive(Default)]
pub struct TurnAlerts {
    /// The relay's key for which the browser has been asked for a subscription.
    key: Cell<Option<[u8; 65]>>,
}

impl TurnAlerts {
    /// Subscribes where alerts are allowed. Elsewhere it offers them once, when the player can do nothing but wait.
    pub fn follow(&self, app: &'static App, lobby: &Lobby, subscribed: impl FnOnce(PushTarget) + 'static) {
        let Some(key) = lobby.push_key().filter(|&key| self.key.get() != Some(key)) else { return };
        if are_allowed() {
            self.key.set(Some(key));
            queue::spawn(async move {
                if let Some(target) = subscribe(app.words(), key).await {
                    subscribed(target)
                }
            });
        } else if !lobby.open_room().is_some_and(RoomView::can_only_wait) {
            app.notices.withdraw(&question);
        } else if can_ask() && !app.settings().asked_for_alerts {
            app.notices.offer_alerts(question);
            app.change_settings(|settings| settings.asked_for_alerts = true);
        }
    }
}

fn question(words: &Words) -> String {
    say!(words, "online.alerts-question")
}

/// Over plain HTTP there is no service worker, and iOS has notifications only in an installed app.
fn permission() -> Option<NotificationPermission> {
    let has = |owner: &JsValue, name: &str| Reflect::has(owner, &name.into()).unwrap_throw();
    (has(&window(), "Notification") && has(&window().navigator(), "serviceWorker"))
        .then(Notification::permission)
}

pub fn can_ask() -> bool {
    permission() == Some(NotificationPermission::Default)
}

fn are_allowed() -> bool {
    permission() == Some(NotificationPermission::Granted)
}

/// Call it from a press, as browsers require.
pub fn ask(app: &App, answered: impl FnOnce() + 'static) {
    app.notices.withdraw(&question);
    if let Ok(asking) = Notification::request_permission() {
        queue::spawn(async move {
            JsFuture::from(asking).await.ok();
            answered();
        });
    }
}

/// Where the relay that has `key` can ring this browser. There is nowhere if the browser has no push service.
async fn subscribe(words: &Words, key: [u8; 65]) -> Option<PushTarget> {
    let cache: Cache = settled(window().caches().ok()?.open(WORDS)).await?;
    let text = Response::new_with_opt_str(Some(&say!(words, "online.alert"))).ok()?;
    JsFuture::from(cache.put_with_str(WORDS, &text)).await.ok()?;

    let manager = registration().await?.push_manager().ok()?;
    let options = PushSubscriptionOptionsInit::new();
    options.set_user_visible_only(true);
    options.set_application_server_key(&Uint8Array::from(&key[..]));
    let subscribe =
        async || settled::<PushSubscription>(manager.subscribe_with_options(&options).ok()?).await;
    let subscription = match subscribe().await {
        Some(subscription) => subscription,
        // A relay whose database was wiped has a new key, and a browser keeps one subscription for a site.
        None => {
            let old: PushSubscription = settled(manager.get_subscription().ok()?).await?;
            JsFuture::from(old.unsubscribe().ok()?).await.ok()?;
            subscribe().await?
        }
    };
    let key = |name| Some(Uint8Array::new(&subscription.get_key(name).ok()??.into()).to_vec());
    Some(PushTarget {
        key: key(PushEncryptionKeyName::P256dh)?.try_into().ok()?,
        auth: key(PushEncryptionKeyName::Auth)?.try_into().ok()?,
        endpoint: subscription.endpoint(),
    })
}

/// Pressing it opens `address`. Android has no other way to show one than through the service worker.
pub fn notify(room: RoomId, text: String, address: String) {
    if !are_allowed() {
        return;
    }
    queue::spawn(async move {
        // With one tag, two tabs show one notification.
        let (options, data) = (NotificationOptions::new(), js_sys::Object::new());
        Reflect::set(&data, &"address".into(), &address.into()).unwrap_throw();
        options.set_tag(&hex::encode(room));
        options.set_data(&data);
        let showing =
            registration().await.and_then(|it| it.show_notification_with_options(&text, &options).ok());
        drop(showing.map(JsFuture::from));
    });
}

async fn registration() -> Option<ServiceWorkerRegistration> {
    settled(window().navigator().service_worker().ready().ok()?).await
}

/// What a promise gives, unless it fails or gives null.
async fn settled<T: JsCast>(promise: js_sys::Promise) -> Option<T> {
    JsFuture::from(promise).await.ok().filter(JsValue::is_truthy).map(JsCast::unchecked_into)
}
