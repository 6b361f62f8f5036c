using Switchpoint;
using Switchpoint.Generated;

/// <summary>An NPC that says what it does, whenever that or its health changes.</summary>
sealed class Fighter : FighterBrain.INpc
{
    private const int Damage = 11;
    private const double SecondsToDrink = 2;

    private readonly Agent agent;
    private int health = 100;
    private int potions = 1;
    private double secondsDrunk;
    private string said = "";

    public Fighter(string name, Brain brain)
    {
        Name = name;
        agent = FighterBrain.CreateAgent(brain, this);
    }

    public string Name { get; }

    public void TakeShot() => health = Math.Max(health - Damage, 0);

    public void Update(double dt)
    {
        if (health == 0)
        {
            agent.Halt();
            Say("falls");
            return;
        }
        agent.Set(FighterBrain.Keys.Health, health / 100.0);
        agent.Set(FighterBrain.Keys.Potions, potions);
        agent.Tick(dt);
    }

    public Status TickAttack(CallbackContext context) => Say("attacks");

    public Status TickTakeCover(CallbackContext context) => Say("takes cover");

    public Status TickPatrol(CallbackContext context) => Say("patrols");

    public void StartHeal(CallbackContext context) => secondsDrunk = 0;

    public Status TickHeal(CallbackContext context)
    {
        if ((secondsDrunk += context.Dt) < SecondsToDrink) return Say("drinks a potion");
        (health, potions) = (100, Math.Max(potions - 1, 0));
        return Status.Success;
    }

    private Status Say(string doing)
    {
        var line = $"{Name} {doing}, with {health}% health";
        if (line != said) Console.WriteLine(said = line);
        return Status.Running;
    }
}
