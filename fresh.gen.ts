// deno-fmt-ignore-file
// Written by `deno task manifest`. Do not edit.
import type { Manifest } from "./adapters/web/mod.ts";
import * as $routes__portal_account__middleware from "./routes/(portal)/(account)/_middleware.ts";
import * as $routes__portal_account_administration__middleware from "./routes/(portal)/(account)/administration/_middleware.ts";
import * as $routes__portal_account_administration_account_settings__layout from "./routes/(portal)/(account)/administration/account-settings/_layout.tsx";
import * as $routes__portal_account_administration_account_settings_api_tokens from "./routes/(portal)/(account)/administration/account-settings/api-tokens.tsx";
import * as $routes__portal_account_administration_account_settings_data from "./routes/(portal)/(account)/administration/account-settings/data.tsx";
import * as $routes__portal_account_administration_account_settings_fuel_prices from "./routes/(portal)/(account)/administration/account-settings/fuel-prices.tsx";
import * as $routes__portal_account_administration_account_settings_index from "./routes/(portal)/(account)/administration/account-settings/index.tsx";
import * as $routes__portal_account_administration_account_settings_lists from "./routes/(portal)/(account)/administration/account-settings/lists.tsx";
import * as $routes__portal_account_administration_account_settings_other_trips from "./routes/(portal)/(account)/administration/account-settings/other-trips.tsx";
import * as $routes__portal_account_administration_add_terminal__layout from "./routes/(portal)/(account)/administration/add-terminal/_layout.tsx";
import * as $routes__portal_account_administration_add_terminal_bluetooth from "./routes/(portal)/(account)/administration/add-terminal/bluetooth.tsx";
import * as $routes__portal_account_administration_add_terminal_import from "./routes/(portal)/(account)/administration/add-terminal/import.tsx";
import * as $routes__portal_account_administration_add_terminal_index from "./routes/(portal)/(account)/administration/add-terminal/index.tsx";
import * as $routes__portal_account_administration_add_terminal_phone from "./routes/(portal)/(account)/administration/add-terminal/phone.tsx";
import * as $routes__portal_account_administration_attest from "./routes/(portal)/(account)/administration/attest.tsx";
import * as $routes__portal_account_administration_bulk_tasks_id_ from "./routes/(portal)/(account)/administration/bulk-tasks/[id].tsx";
import * as $routes__portal_account_administration_bulk_tasks_index from "./routes/(portal)/(account)/administration/bulk-tasks/index.tsx";
import * as $routes__portal_account_administration_bulk_tasks_new from "./routes/(portal)/(account)/administration/bulk-tasks/new.tsx";
import * as $routes__portal_account_administration_configure_alarm_receiver from "./routes/(portal)/(account)/administration/configure-alarm-receiver.tsx";
import * as $routes__portal_account_administration_configure_alert_numbers from "./routes/(portal)/(account)/administration/configure-alert-numbers.tsx";
import * as $routes__portal_account_administration_driver_tags from "./routes/(portal)/(account)/administration/driver-tags.tsx";
import * as $routes__portal_account_administration_feature_profiles from "./routes/(portal)/(account)/administration/feature-profiles.tsx";
import * as $routes__portal_account_administration_payroll_file from "./routes/(portal)/(account)/administration/payroll/file.ts";
import * as $routes__portal_account_administration_payroll_index from "./routes/(portal)/(account)/administration/payroll/index.tsx";
import * as $routes__portal_account_administration_payroll_pay_codes from "./routes/(portal)/(account)/administration/payroll/pay-codes.tsx";
import * as $routes__portal_account_administration_payroll_toll_bills from "./routes/(portal)/(account)/administration/payroll/toll-bills.tsx";
import * as $routes__portal_account_administration_safe_return_home from "./routes/(portal)/(account)/administration/safe-return-home.tsx";
import * as $routes__portal_account_administration_user_accounts from "./routes/(portal)/(account)/administration/user-accounts.tsx";
import * as $routes__portal_account_administration_user_accounts_import from "./routes/(portal)/(account)/administration/user-accounts/import.tsx";
import * as $routes__portal_account_user_alarms_index from "./routes/(portal)/(account)/user/alarms/index.tsx";
import * as $routes__portal_account_user_alarms_mine from "./routes/(portal)/(account)/user/alarms/mine.tsx";
import * as $routes__portal_account_user_car_schedule__middleware from "./routes/(portal)/(account)/user/car-schedule/_middleware.ts";
import * as $routes__portal_account_user_car_schedule_changes from "./routes/(portal)/(account)/user/car-schedule/changes.ts";
import * as $routes__portal_account_user_car_schedule_free from "./routes/(portal)/(account)/user/car-schedule/free.tsx";
import * as $routes__portal_account_user_car_schedule_index from "./routes/(portal)/(account)/user/car-schedule/index.tsx";
import * as $routes__portal_account_user_car_schedule_use from "./routes/(portal)/(account)/user/car-schedule/use.tsx";
import * as $routes__portal_account_user_check_in_index from "./routes/(portal)/(account)/user/check-in/index.tsx";
import * as $routes__portal_account_user_check_in_sign from "./routes/(portal)/(account)/user/check-in/sign.tsx";
import * as $routes__portal_account_user_create_triplog_access_log from "./routes/(portal)/(account)/user/create-triplog/access-log.tsx";
import * as $routes__portal_account_user_create_triplog_add from "./routes/(portal)/(account)/user/create-triplog/add.tsx";
import * as $routes__portal_account_user_create_triplog_apply_rules from "./routes/(portal)/(account)/user/create-triplog/apply-rules.tsx";
import * as $routes__portal_account_user_create_triplog_congestionreportnew__middleware from "./routes/(portal)/(account)/user/create-triplog/congestionreportnew/_middleware.ts";
import * as $routes__portal_account_user_create_triplog_congestionreportnew_index from "./routes/(portal)/(account)/user/create-triplog/congestionreportnew/index.tsx";
import * as $routes__portal_account_user_create_triplog_edit from "./routes/(portal)/(account)/user/create-triplog/edit.tsx";
import * as $routes__portal_account_user_create_triplog_gpx from "./routes/(portal)/(account)/user/create-triplog/gpx.ts";
import * as $routes__portal_account_user_create_triplog_import from "./routes/(portal)/(account)/user/create-triplog/import.tsx";
import * as $routes__portal_account_user_create_triplog_index from "./routes/(portal)/(account)/user/create-triplog/index.tsx";
import * as $routes__portal_account_user_create_triplog_month from "./routes/(portal)/(account)/user/create-triplog/month.tsx";
import * as $routes__portal_account_user_create_triplog_months from "./routes/(portal)/(account)/user/create-triplog/months.tsx";
import * as $routes__portal_account_user_create_triplog_passages from "./routes/(portal)/(account)/user/create-triplog/passages.tsx";
import * as $routes__portal_account_user_create_triplog_review from "./routes/(portal)/(account)/user/create-triplog/review.tsx";
import * as $routes__portal_account_user_create_triplog_routes from "./routes/(portal)/(account)/user/create-triplog/routes.ts";
import * as $routes__portal_account_user_create_triplog_trip from "./routes/(portal)/(account)/user/create-triplog/trip.tsx";
import * as $routes__portal_account_user_dismiss_announcement from "./routes/(portal)/(account)/user/dismiss-announcement.ts";
import * as $routes__portal_account_user_edit_terminal_list_bluetooth from "./routes/(portal)/(account)/user/edit-terminal-list/bluetooth.tsx";
import * as $routes__portal_account_user_edit_terminal_list_index from "./routes/(portal)/(account)/user/edit-terminal-list/index.tsx";
import * as $routes__portal_account_user_edit_terminal_list_service from "./routes/(portal)/(account)/user/edit-terminal-list/service.tsx";
import * as $routes__portal_account_user_edit_terminal__middleware from "./routes/(portal)/(account)/user/edit-terminal/_middleware.ts";
import * as $routes__portal_account_user_edit_terminal_access from "./routes/(portal)/(account)/user/edit-terminal/access.tsx";
import * as $routes__portal_account_user_edit_terminal_alarms from "./routes/(portal)/(account)/user/edit-terminal/alarms.tsx";
import * as $routes__portal_account_user_edit_terminal_autoplan from "./routes/(portal)/(account)/user/edit-terminal/autoplan.tsx";
import * as $routes__portal_account_user_edit_terminal_bluetooth from "./routes/(portal)/(account)/user/edit-terminal/bluetooth.tsx";
import * as $routes__portal_account_user_edit_terminal_drivers from "./routes/(portal)/(account)/user/edit-terminal/drivers.tsx";
import * as $routes__portal_account_user_edit_terminal_features from "./routes/(portal)/(account)/user/edit-terminal/features.tsx";
import * as $routes__portal_account_user_edit_terminal_index from "./routes/(portal)/(account)/user/edit-terminal/index.tsx";
import * as $routes__portal_account_user_edit_terminal_odometer from "./routes/(portal)/(account)/user/edit-terminal/odometer.tsx";
import * as $routes__portal_account_user_edit_terminal_outputs from "./routes/(portal)/(account)/user/edit-terminal/outputs.tsx";
import * as $routes__portal_account_user_edit_terminal_sensors from "./routes/(portal)/(account)/user/edit-terminal/sensors.tsx";
import * as $routes__portal_account_user_edit_terminal_service from "./routes/(portal)/(account)/user/edit-terminal/service.tsx";
import * as $routes__portal_account_user_edit_terminal_tax from "./routes/(portal)/(account)/user/edit-terminal/tax.tsx";
import * as $routes__portal_account_user_edit_terminal_theft_file from "./routes/(portal)/(account)/user/edit-terminal/theft-file.ts";
import * as $routes__portal_account_user_edit_terminal_theft_description from "./routes/(portal)/(account)/user/edit-terminal/theft/description.tsx";
import * as $routes__portal_account_user_edit_terminal_theft_index from "./routes/(portal)/(account)/user/edit-terminal/theft/index.tsx";
import * as $routes__portal_account_user_edit_terminal_theft_report from "./routes/(portal)/(account)/user/edit-terminal/theft/report.tsx";
import * as $routes__portal_account_user_edit_terminal_tracker from "./routes/(portal)/(account)/user/edit-terminal/tracker.tsx";
import * as $routes__portal_account_user_geofences_add_edit_geofences_geofenceID_ from "./routes/(portal)/(account)/user/geofences/add-edit-geofences/[geofenceID].tsx";
import * as $routes__portal_account_user_geofences_add_edit_geofences_index from "./routes/(portal)/(account)/user/geofences/add-edit-geofences/index.tsx";
import * as $routes__portal_account_user_geofences_index from "./routes/(portal)/(account)/user/geofences/index.tsx";
import * as $routes__portal_account_user_places_add_edit_places_placeID_ from "./routes/(portal)/(account)/user/places/add-edit-places/[placeID].tsx";
import * as $routes__portal_account_user_places_add_edit_places_index from "./routes/(portal)/(account)/user/places/add-edit-places/index.tsx";
import * as $routes__portal_account_user_places_addresses from "./routes/(portal)/(account)/user/places/addresses.ts";
import * as $routes__portal_account_user_places_index from "./routes/(portal)/(account)/user/places/index.tsx";
import * as $routes__portal_account_user_places_rules from "./routes/(portal)/(account)/user/places/rules.tsx";
import * as $routes__portal_account_user_purposes_and_projects from "./routes/(portal)/(account)/user/purposes-and-projects.tsx";
import * as $routes__portal_account_user_realtime_tracking__middleware from "./routes/(portal)/(account)/user/realtime-tracking/_middleware.ts";
import * as $routes__portal_account_user_realtime_tracking_index from "./routes/(portal)/(account)/user/realtime-tracking/index.tsx";
import * as $routes__portal_account_user_realtime_tracking_stream from "./routes/(portal)/(account)/user/realtime-tracking/stream.ts";
import * as $routes__portal_account_user_realtime_tracking_trail from "./routes/(portal)/(account)/user/realtime-tracking/trail.ts";
import * as $routes__portal_account_user_reports_report_ from "./routes/(portal)/(account)/user/reports/[report].tsx";
import * as $routes__portal_account_user_reports__middleware from "./routes/(portal)/(account)/user/reports/_middleware.ts";
import * as $routes__portal_account_user_reports_audit_pack from "./routes/(portal)/(account)/user/reports/audit-pack.tsx";
import * as $routes__portal_account_user_reports_index from "./routes/(portal)/(account)/user/reports/index.ts";
import * as $routes__portal_account_user_reports_mailings from "./routes/(portal)/(account)/user/reports/mailings.tsx";
import * as $routes__portal_account_user_support from "./routes/(portal)/(account)/user/support.tsx";
import * as $routes__portal__layout from "./routes/(portal)/_layout.tsx";
import * as $routes__portal__middleware from "./routes/(portal)/_middleware.ts";
import * as $routes__portal_staff__middleware from "./routes/(portal)/staff/_middleware.ts";
import * as $routes__portal_staff_accounts_accountId_ from "./routes/(portal)/staff/accounts/[accountId].tsx";
import * as $routes__portal_staff_accounts_index from "./routes/(portal)/staff/accounts/index.tsx";
import * as $routes__portal_staff_audit_log from "./routes/(portal)/staff/audit-log.tsx";
import * as $routes__portal_staff_members from "./routes/(portal)/staff/members.tsx";
import * as $routes__portal_staff_rates_country_ from "./routes/(portal)/staff/rates/[country].tsx";
import * as $routes__portal_staff_rates__middleware from "./routes/(portal)/staff/rates/_middleware.ts";
import * as $routes__portal_staff_rates_index from "./routes/(portal)/staff/rates/index.ts";
import * as $routes__portal_staff_rates_tolls from "./routes/(portal)/staff/rates/tolls.tsx";
import * as $routes__portal_staff_refused_trackers from "./routes/(portal)/staff/refused-trackers.tsx";
import * as $routes__portal_staff_stock from "./routes/(portal)/staff/stock.tsx";
import * as $routes__portal_staff_subsites_subsiteId_ from "./routes/(portal)/staff/subsites/[subsiteId].tsx";
import * as $routes__portal_staff_subsites_index from "./routes/(portal)/staff/subsites/index.tsx";
import * as $routes__portal_user_logout from "./routes/(portal)/user/logout.ts";
import * as $routes__portal_user_profile from "./routes/(portal)/user/profile.tsx";
import * as $routes__public__layout from "./routes/(public)/_layout.tsx";
import * as $routes__public_account_deletion from "./routes/(public)/account/deletion.tsx";
import * as $routes__public_index from "./routes/(public)/index.tsx";
import * as $routes__public_setup from "./routes/(public)/setup.tsx";
import * as $routes__public_stolen_file from "./routes/(public)/stolen/file.ts";
import * as $routes__public_stolen_index from "./routes/(public)/stolen/index.tsx";
import * as $routes__public_user_forgot_password from "./routes/(public)/user/forgot-password.tsx";
import * as $routes__public_user_register_check from "./routes/(public)/user/register/check.ts";
import * as $routes__public_user_register_index from "./routes/(public)/user/register/index.tsx";
import * as $routes__public_user_reset_password from "./routes/(public)/user/reset-password.tsx";
import * as $routes__app from "./routes/_app.tsx";
import * as $routes__error from "./routes/_error.tsx";
import * as $routes__middleware from "./routes/_middleware.ts";
import * as $routes_basemap_z_x_y_ from "./routes/basemap/[z]/[x]/[y].ts";
import * as $routes_brand_id_logo from "./routes/brand/[id]/logo.ts";
import * as $routes_brand_colour_hex_ from "./routes/brand/colour/[hex].ts";
import * as $routes_developers_call_ from "./routes/developers/[call].tsx";
import * as $routes_developers__layout from "./routes/developers/_layout.tsx";
import * as $routes_developers_calls from "./routes/developers/calls.tsx";
import * as $routes_developers_index from "./routes/developers/index.tsx";
import * as $routes_healthz from "./routes/healthz.ts";
import * as $routes_manifest_webmanifest from "./routes/manifest.webmanifest.ts";
import * as $routes_user_alerts from "./routes/user/alerts.tsx";
import * as $islands_AlarmMap from "./islands/AlarmMap.tsx";
import * as $islands_CarWeek from "./islands/CarWeek.tsx";
import * as $islands_CharactersLeft from "./islands/CharactersLeft.tsx";
import * as $islands_CircleEditor from "./islands/CircleEditor.tsx";
import * as $islands_CodeButtons from "./islands/CodeButtons.tsx";
import * as $islands_CopyButton from "./islands/CopyButton.tsx";
import * as $islands_ListFilter from "./islands/ListFilter.tsx";
import * as $islands_LiveMap from "./islands/LiveMap.tsx";
import * as $islands_LiveParts from "./islands/LiveParts.tsx";
import * as $islands_MatchingPasswords from "./islands/MatchingPasswords.tsx";
import * as $islands_Modal from "./islands/Modal.tsx";
import * as $islands_PasswordToggle from "./islands/PasswordToggle.tsx";
import * as $islands_PolygonEditor from "./islands/PolygonEditor.tsx";
import * as $islands_PrintButton from "./islands/PrintButton.tsx";
import * as $islands_PushButton from "./islands/PushButton.tsx";
import * as $islands_RegistrationWizard from "./islands/RegistrationWizard.tsx";
import * as $islands_ReviewAnswers from "./islands/ReviewAnswers.tsx";
import * as $islands_ShrinkPicture from "./islands/ShrinkPicture.tsx";
import * as $islands_SubmitOnce from "./islands/SubmitOnce.tsx";
import * as $islands_TheftMap from "./islands/TheftMap.tsx";
import * as $islands_TripLog from "./islands/TripLog.tsx";

export const manifest: Manifest = {
  routes: {
    "(portal)/(account)/_middleware": $routes__portal_account__middleware,
    "(portal)/(account)/administration/_middleware": $routes__portal_account_administration__middleware,
    "(portal)/(account)/administration/account-settings/_layout": $routes__portal_account_administration_account_settings__layout,
    "(portal)/(account)/administration/account-settings/api-tokens": $routes__portal_account_administration_account_settings_api_tokens,
    "(portal)/(account)/administration/account-settings/data": $routes__portal_account_administration_account_settings_data,
    "(portal)/(account)/administration/account-settings/fuel-prices": $routes__portal_account_administration_account_settings_fuel_prices,
    "(portal)/(account)/administration/account-settings/index": $routes__portal_account_administration_account_settings_index,
    "(portal)/(account)/administration/account-settings/lists": $routes__portal_account_administration_account_settings_lists,
    "(portal)/(account)/administration/account-settings/other-trips": $routes__portal_account_administration_account_settings_other_trips,
    "(portal)/(account)/administration/add-terminal/_layout": $routes__portal_account_administration_add_terminal__layout,
    "(portal)/(account)/administration/add-terminal/bluetooth": $routes__portal_account_administration_add_terminal_bluetooth,
    "(portal)/(account)/administration/add-terminal/import": $routes__portal_account_administration_add_terminal_import,
    "(portal)/(account)/administration/add-terminal/index": $routes__portal_account_administration_add_terminal_index,
    "(portal)/(account)/administration/add-terminal/phone": $routes__portal_account_administration_add_terminal_phone,
    "(portal)/(account)/administration/attest": $routes__portal_account_administration_attest,
    "(portal)/(account)/administration/bulk-tasks/[id]": $routes__portal_account_administration_bulk_tasks_id_,
    "(portal)/(account)/administration/bulk-tasks/index": $routes__portal_account_administration_bulk_tasks_index,
    "(portal)/(account)/administration/bulk-tasks/new": $routes__portal_account_administration_bulk_tasks_new,
    "(portal)/(account)/administration/configure-alarm-receiver": $routes__portal_account_administration_configure_alarm_receiver,
    "(portal)/(account)/administration/configure-alert-numbers": $routes__portal_account_administration_configure_alert_numbers,
    "(portal)/(account)/administration/driver-tags": $routes__portal_account_administration_driver_tags,
    "(portal)/(account)/administration/feature-profiles": $routes__portal_account_administration_feature_profiles,
    "(portal)/(account)/administration/payroll/file": $routes__portal_account_administration_payroll_file,
    "(portal)/(account)/administration/payroll/index": $routes__portal_account_administration_payroll_index,
    "(portal)/(account)/administration/payroll/pay-codes": $routes__portal_account_administration_payroll_pay_codes,
    "(portal)/(account)/administration/payroll/toll-bills": $routes__portal_account_administration_payroll_toll_bills,
    "(portal)/(account)/administration/safe-return-home": $routes__portal_account_administration_safe_return_home,
    "(portal)/(account)/administration/user-accounts": $routes__portal_account_administration_user_accounts,
    "(portal)/(account)/administration/user-accounts/import": $routes__portal_account_administration_user_accounts_import,
    "(portal)/(account)/user/alarms/index": $routes__portal_account_user_alarms_index,
    "(portal)/(account)/user/alarms/mine": $routes__portal_account_user_alarms_mine,
    "(portal)/(account)/user/car-schedule/_middleware": $routes__portal_account_user_car_schedule__middleware,
    "(portal)/(account)/user/car-schedule/changes": $routes__portal_account_user_car_schedule_changes,
    "(portal)/(account)/user/car-schedule/free": $routes__portal_account_user_car_schedule_free,
    "(portal)/(account)/user/car-schedule/index": $routes__portal_account_user_car_schedule_index,
    "(portal)/(account)/user/car-schedule/use": $routes__portal_account_user_car_schedule_use,
    "(portal)/(account)/user/check-in/index": $routes__portal_account_user_check_in_index,
    "(portal)/(account)/user/check-in/sign": $routes__portal_account_user_check_in_sign,
    "(portal)/(account)/user/create-triplog/access-log": $routes__portal_account_user_create_triplog_access_log,
    "(portal)/(account)/user/create-triplog/add": $routes__portal_account_user_create_triplog_add,
    "(portal)/(account)/user/create-triplog/apply-rules": $routes__portal_account_user_create_triplog_apply_rules,
    "(portal)/(account)/user/create-triplog/congestionreportnew/_middleware": $routes__portal_account_user_create_triplog_congestionreportnew__middleware,
    "(portal)/(account)/user/create-triplog/congestionreportnew/index": $routes__portal_account_user_create_triplog_congestionreportnew_index,
    "(portal)/(account)/user/create-triplog/edit": $routes__portal_account_user_create_triplog_edit,
    "(portal)/(account)/user/create-triplog/gpx": $routes__portal_account_user_create_triplog_gpx,
    "(portal)/(account)/user/create-triplog/import": $routes__portal_account_user_create_triplog_import,
    "(portal)/(account)/user/create-triplog/index": $routes__portal_account_user_create_triplog_index,
    "(portal)/(account)/user/create-triplog/month": $routes__portal_account_user_create_triplog_month,
    "(portal)/(account)/user/create-triplog/months": $routes__portal_account_user_create_triplog_months,
    "(portal)/(account)/user/create-triplog/passages": $routes__portal_account_user_create_triplog_passages,
    "(portal)/(account)/user/create-triplog/review": $routes__portal_account_user_create_triplog_review,
    "(portal)/(account)/user/create-triplog/routes": $routes__portal_account_user_create_triplog_routes,
    "(portal)/(account)/user/create-triplog/trip": $routes__portal_account_user_create_triplog_trip,
    "(portal)/(account)/user/dismiss-announcement": $routes__portal_account_user_dismiss_announcement,
    "(portal)/(account)/user/edit-terminal-list/bluetooth": $routes__portal_account_user_edit_terminal_list_bluetooth,
    "(portal)/(account)/user/edit-terminal-list/index": $routes__portal_account_user_edit_terminal_list_index,
    "(portal)/(account)/user/edit-terminal-list/service": $routes__portal_account_user_edit_terminal_list_service,
    "(portal)/(account)/user/edit-terminal/_middleware": $routes__portal_account_user_edit_terminal__middleware,
    "(portal)/(account)/user/edit-terminal/access": $routes__portal_account_user_edit_terminal_access,
    "(portal)/(account)/user/edit-terminal/alarms": $routes__portal_account_user_edit_terminal_alarms,
    "(portal)/(account)/user/edit-terminal/autoplan": $routes__portal_account_user_edit_terminal_autoplan,
    "(portal)/(account)/user/edit-terminal/bluetooth": $routes__portal_account_user_edit_terminal_bluetooth,
    "(portal)/(account)/user/edit-terminal/drivers": $routes__portal_account_user_edit_terminal_drivers,
    "(portal)/(account)/user/edit-terminal/features": $routes__portal_account_user_edit_terminal_features,
    "(portal)/(account)/user/edit-terminal/index": $routes__portal_account_user_edit_terminal_index,
    "(portal)/(account)/user/edit-terminal/odometer": $routes__portal_account_user_edit_terminal_odometer,
    "(portal)/(account)/user/edit-terminal/outputs": $routes__portal_account_user_edit_terminal_outputs,
    "(portal)/(account)/user/edit-terminal/sensors": $routes__portal_account_user_edit_terminal_sensors,
    "(portal)/(account)/user/edit-terminal/service": $routes__portal_account_user_edit_terminal_service,
    "(portal)/(account)/user/edit-terminal/tax": $routes__portal_account_user_edit_terminal_tax,
    "(portal)/(account)/user/edit-terminal/theft-file": $routes__portal_account_user_edit_terminal_theft_file,
    "(portal)/(account)/user/edit-terminal/theft/description": $routes__portal_account_user_edit_terminal_theft_description,
    "(portal)/(account)/user/edit-terminal/theft/index": $routes__portal_account_user_edit_terminal_theft_index,
    "(portal)/(account)/user/edit-terminal/theft/report": $routes__portal_account_user_edit_terminal_theft_report,
    "(portal)/(account)/user/edit-terminal/tracker": $routes__portal_account_user_edit_terminal_tracker,
    "(portal)/(account)/user/geofences/add-edit-geofences/[geofenceID]": $routes__portal_account_user_geofences_add_edit_geofences_geofenceID_,
    "(portal)/(account)/user/geofences/add-edit-geofences/index": $routes__portal_account_user_geofences_add_edit_geofences_index,
    "(portal)/(account)/user/geofences/index": $routes__portal_account_user_geofences_index,
    "(portal)/(account)/user/places/add-edit-places/[placeID]": $routes__portal_account_user_places_add_edit_places_placeID_,
    "(portal)/(account)/user/places/add-edit-places/index": $routes__portal_account_user_places_add_edit_places_index,
    "(portal)/(account)/user/places/addresses": $routes__portal_account_user_places_addresses,
    "(portal)/(account)/user/places/index": $routes__portal_account_user_places_index,
    "(portal)/(account)/user/places/rules": $routes__portal_account_user_places_rules,
    "(portal)/(account)/user/purposes-and-projects": $routes__portal_account_user_purposes_and_projects,
    "(portal)/(account)/user/realtime-tracking/_middleware": $routes__portal_account_user_realtime_tracking__middleware,
    "(portal)/(account)/user/realtime-tracking/index": $routes__portal_account_user_realtime_tracking_index,
    "(portal)/(account)/user/realtime-tracking/stream": $routes__portal_account_user_realtime_tracking_stream,
    "(portal)/(account)/user/realtime-tracking/trail": $routes__portal_account_user_realtime_tracking_trail,
    "(portal)/(account)/user/reports/[report]": $routes__portal_account_user_reports_report_,
    "(portal)/(account)/user/reports/_middleware": $routes__portal_account_user_reports__middleware,
    "(portal)/(account)/user/reports/audit-pack": $routes__portal_account_user_reports_audit_pack,
    "(portal)/(account)/user/reports/index": $routes__portal_account_user_reports_index,
    "(portal)/(account)/user/reports/mailings": $routes__portal_account_user_reports_mailings,
    "(portal)/(account)/user/support": $routes__portal_account_user_support,
    "(portal)/_layout": $routes__portal__layout,
    "(portal)/_middleware": $routes__portal__middleware,
    "(portal)/staff/_middleware": $routes__portal_staff__middleware,
    "(portal)/staff/accounts/[accountId]": $routes__portal_staff_accounts_accountId_,
    "(portal)/staff/accounts/index": $routes__portal_staff_accounts_index,
    "(portal)/staff/audit-log": $routes__portal_staff_audit_log,
    "(portal)/staff/members": $routes__portal_staff_members,
    "(portal)/staff/rates/[country]": $routes__portal_staff_rates_country_,
    "(portal)/staff/rates/_middleware": $routes__portal_staff_rates__middleware,
    "(portal)/staff/rates/index": $routes__portal_staff_rates_index,
    "(portal)/staff/rates/tolls": $routes__portal_staff_rates_tolls,
    "(portal)/staff/refused-trackers": $routes__portal_staff_refused_trackers,
    "(portal)/staff/stock": $routes__portal_staff_stock,
    "(portal)/staff/subsites/[subsiteId]": $routes__portal_staff_subsites_subsiteId_,
    "(portal)/staff/subsites/index": $routes__portal_staff_subsites_index,
    "(portal)/user/logout": $routes__portal_user_logout,
    "(portal)/user/profile": $routes__portal_user_profile,
    "(public)/_layout": $routes__public__layout,
    "(public)/account/deletion": $routes__public_account_deletion,
    "(public)/index": $routes__public_index,
    "(public)/setup": $routes__public_setup,
    "(public)/stolen/file": $routes__public_stolen_file,
    "(public)/stolen/index": $routes__public_stolen_index,
    "(public)/user/forgot-password": $routes__public_user_forgot_password,
    "(public)/user/register/check": $routes__public_user_register_check,
    "(public)/user/register/index": $routes__public_user_register_index,
    "(public)/user/reset-password": $routes__public_user_reset_password,
    "_app": $routes__app,
    "_error": $routes__error,
    "_middleware": $routes__middleware,
    "basemap/[z]/[x]/[y]": $routes_basemap_z_x_y_,
    "brand/[id]/logo": $routes_brand_id_logo,
    "brand/colour/[hex]": $routes_brand_colour_hex_,
    "developers/[call]": $routes_developers_call_,
    "developers/_layout": $routes_developers__layout,
    "developers/calls": $routes_developers_calls,
    "developers/index": $routes_developers_index,
    "healthz": $routes_healthz,
    "manifest.webmanifest": $routes_manifest_webmanifest,
    "user/alerts": $routes_user_alerts,
  },
  islands: {
    "AlarmMap": $islands_AlarmMap,
    "CarWeek": $islands_CarWeek,
    "CharactersLeft": $islands_CharactersLeft,
    "CircleEditor": $islands_CircleEditor,
    "CodeButtons": $islands_CodeButtons,
    "CopyButton": $islands_CopyButton,
    "ListFilter": $islands_ListFilter,
    "LiveMap": $islands_LiveMap,
    "LiveParts": $islands_LiveParts,
    "MatchingPasswords": $islands_MatchingPasswords,
    "Modal": $islands_Modal,
    "PasswordToggle": $islands_PasswordToggle,
    "PolygonEditor": $islands_PolygonEditor,
    "PrintButton": $islands_PrintButton,
    "PushButton": $islands_PushButton,
    "RegistrationWizard": $islands_RegistrationWizard,
    "ReviewAnswers": $islands_ReviewAnswers,
    "ShrinkPicture": $islands_ShrinkPicture,
    "SubmitOnce": $islands_SubmitOnce,
    "TheftMap": $islands_TheftMap,
    "TripLog": $islands_TripLog,
  },
};
