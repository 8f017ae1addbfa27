package com.acme.fraud;

import com.acme.fraud.config.Settings;

public class Main {
  public static void main(String[] args) throws Exception {
    new RulesPipeline(Settings.from(args)).run();
  }
}
