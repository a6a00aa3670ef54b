"""Medusa's Admin API, and what a shop needs before it can hold products."""

from base64 import b64encode
from dataclasses import dataclass

from store_api.shop.site import Site, data_of
from tests.fakes.shops import COUPON
from tests.fakes.shops.medusa_catalogue import REGIONS


class Admin:
    def __init__(self, url, key, secret):
        credentials = b64encode(f"{secret}:".encode()).decode()
        self.key = key
        self._site = Site(url, {"Authorization": f"Basic {credentials}", "x-publishable-api-key": key})

    async def ask(self, method, path, body=None, **query):
        url = (self._site.url / path).with_query(query)
        return data_of(await self._site.ask(method, url, body, repeatable=method == "GET"))

    async def post(self, path, **body):
        return await self.ask("POST", f"admin/{path}", body)

    async def delete(self, path):
        await self.ask("DELETE", f"admin/{path}")

    async def every(self, path, **query):
        data = await self.ask("GET", f"admin/{path}", limit=10_000, **query)
        return next(value for value in data.values() if isinstance(value, list))

    async def create(self, path, **body):
        """Return the new thing's id."""
        (created,) = (await self.post(path, **body)).values()
        return created["id"]

    async def ensure(self, path, **body):
        """Return the id of the thing whose first field is this one, which is created if there is none."""
        field, value = next(iter(body.items()))
        known = [each["id"] for each in await self.every(path) if each[field] == value]
        return known[0] if known else await self.create(path, **body)

    async def aclose(self):
        await self._site.close()


@dataclass(frozen=True)
class Shop:
    """The ids of what products and orders refer to."""

    channel: str
    location: str
    profile: str
    region: str


async def set_up(admin):
    regions = [
        await admin.ensure(
            "regions",
            name=region.name,
            currency_code=region.currency,
            countries=[region.country],
            is_tax_inclusive=region.includes_tax,
            payment_providers=["pp_system_default"],
        )
        for region in REGIONS
    ]
    shop = Shop(
        channel=await admin.ensure("sales-channels", name="Web"),
        location=await admin.ensure("stock-locations", name="Warehouse"),
        profile=await admin.ensure("shipping-profiles", name="Parcels", type="default"),
        region=regions[0],
    )
    if not await admin.every("promotions", code=COUPON):  # the coupon comes last, so it shows that all is done
        (key,) = [key for key in await admin.every("api-keys") if key["token"] == admin.key]
        await admin.post(f"api-keys/{key['id']}/sales-channels", add=[shop.channel])
        await _add_taxes(admin)
        await _add_delivery(admin, shop)
        await add_promotion(admin, COUPON, 10)
    return shop


async def add_promotion(admin, code, percent, automatic=False, active=True):
    method = {"type": "percentage", "value": percent, "target_type": "order", "allocation": "across"}
    status = "active" if active else "inactive"
    return await admin.create(
        "promotions", code=code, type="standard", status=status, is_automatic=automatic, application_method=method
    )


async def _add_taxes(admin):
    for region in REGIONS:
        rate = {"name": "Tax", "code": "tax", "rate": region.tax_percent}
        await admin.ensure("tax-regions", country_code=region.country, provider_id="tp_system", default_tax_rate=rate)
        if region.includes_tax:
            preference = await admin.ensure("price-preferences", value=region.currency, attribute="currency_code")
            await admin.post(f"price-preferences/{preference}", is_tax_inclusive=True)


async def _add_delivery(admin, shop):
    location, home = f"stock-locations/{shop.location}", REGIONS[0]
    await admin.post(f"{location}/sales-channels", add=[shop.channel])
    await admin.post(f"{location}/fulfillment-providers", add=["manual_manual"])
    await admin.post(f"{location}/fulfillment-sets", name="Delivery", type="shipping")
    (stocked_at,) = await admin.every("stock-locations", id=shop.location, fields="fulfillment_sets.id")
    zoned = await admin.post(
        f"fulfillment-sets/{stocked_at['fulfillment_sets'][0]['id']}/service-zones",
        name="Home",
        geo_zones=[{"type": "country", "country_code": home.country}],
    )
    await admin.create(
        "shipping-options",
        name="Standard",
        service_zone_id=zoned["fulfillment_set"]["service_zones"][0]["id"],
        shipping_profile_id=shop.profile,
        provider_id="manual_manual",
        price_type="flat",
        type={"label": "Standard", "description": "In a few days", "code": "standard"},
        prices=[{"currency_code": home.currency, "amount": 5}],
    )
